#include "benchmarks/workloads.h"
#include "gateway/splitscope.h"
#include "model/profile_json.h"
#include "support/broker.h"
#include "support/fixtures.h"

#include <QTest>

#include <benchmark/benchmark.h>

#include <thread>

namespace splitscope::test {
namespace {

constexpr int kLayers = 128;

splitscope_gateway* openGateway(const QString& url, const QString& credentials) {
    const auto profile = writeScratch("gateway.json", profileToJson(randomProfile(kLayers))).toStdString();
    const auto folder = scratchPath(QString("state-%1").arg(freshRandom()())).toStdString();
    const auto address = url.toStdString();
    const auto keys = credentials.toStdString();
    const splitscope_config config{.profile = profile.c_str(),
                                   .url = address.c_str(),
                                   .credentials = keys.c_str(),
                                   .state_folder = folder.c_str()};
    return splitscope_open(&config);
}

/// Each call is timed alone, in short bursts between sleeps, so that it meets the cold caches of a real frame loop.
template <typename Call>
void timeCall(benchmark::State& state, const Call& call) {
    const Broker broker;
    auto* gateway = openGateway(broker.url(), {});
    std::vector<double> callNs;
    for ([[maybe_unused]] auto iteration : state) {
        if (callNs.size() % 4 == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(12));
        }
        const double mbps = std::lognormal_distribution(2.5, 1.5)(freshRandom());
        const auto start = std::chrono::steady_clock::now();
        call(gateway, mbps);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        state.SetIterationTime(took.count());
        callNs.push_back(took.count() * 1e9);
    }
    splitscope_close(gateway);
    std::ranges::sort(callNs);
    state.counters["p50_ns"] = callNs[callNs.size() / 2];
    state.counters["p99_ns"] = callNs[callNs.size() * 99 / 100];
}

void gatewayLink(benchmark::State& state) {
    timeCall(state, [](splitscope_gateway* gateway, double mbps) { splitscope_link(gateway, mbps, 30); });
}

void gatewaySplit(benchmark::State& state) {
    timeCall(state, [](splitscope_gateway* gateway, double) { benchmark::DoNotOptimize(splitscope_split(gateway)); });
}

void gatewayShouldResume(benchmark::State& state) {
    timeCall(state, [](splitscope_gateway* gateway, double ms) {
        benchmark::DoNotOptimize(splitscope_should_resume(gateway, 3, ms, 100, 9000));
    });
}

void gatewayFrame(benchmark::State& state) {
    timeCall(state, [](splitscope_gateway* gateway, double ms) { splitscope_frame(gateway, 3, ms, ms, ms, -1); });
}

void gatewayLayers(benchmark::State& state) {
    const std::vector<double> layerMs(kLayers, 1.5);
    timeCall(state,
             [&](splitscope_gateway* gateway, double) { splitscope_layers(gateway, 3, layerMs.data(), kLayers); });
}

/// What the timing itself costs.
void gatewayNothing(benchmark::State& state) {
    timeCall(state, [](splitscope_gateway*, double) {});
}
BENCHMARK(gatewayNothing)->Iterations(1000)->UseManualTime();
BENCHMARK(gatewayLink)->Iterations(1000)->UseManualTime();
BENCHMARK(gatewaySplit)->Iterations(1000)->UseManualTime();
BENCHMARK(gatewayShouldResume)->Iterations(1000)->UseManualTime();
BENCHMARK(gatewayFrame)->Iterations(1000)->UseManualTime();
BENCHMARK(gatewayLayers)->Iterations(1000)->UseManualTime();

/// What a gateway at 30 frames a second sends through TLS to a broker, with every time noisy to the microsecond.
void telemetryRate(benchmark::State& state) {
    constexpr int kWarmUpFrames = 150;
    constexpr int kFrames = 900;
    const auto port = freePort();
    const auto credentials = scratchPath("rate");
    static_cast<void>(splitctl({"credentials", credentials, "--gateway", "dock-03", "--port", QString::number(port)}));
    const Broker broker(credentials, port);
    const Relay link(port);
    auto* gateway = openGateway(QString("mqtts://127.0.0.1:%1").arg(link.port()), credentials + "/dock-03");
    const auto noisy = [](double usual) { return usual * std::lognormal_distribution(0.0, 0.15)(freshRandom()); };
    for ([[maybe_unused]] auto iteration : state) {
        const TimeUs started = steadyClock();
        qint64 bytesBefore = 0;
        for (int frame = 0; frame < kWarmUpFrames + kFrames; ++frame) {
            bytesBefore = frame == kWarmUpFrames ? link.bytesUp() : bytesBefore;
            if (frame % 30 == 0) {
                splitscope_link(gateway, noisy(12), noisy(35));
            }
            splitscope_frame(gateway, splitscope_split(gateway), noisy(20), noisy(45), noisy(5), -1);
            QTest::qWait(static_cast<int>(std::max<TimeUs>(0, started + (frame + 1) * kSecond / 30 - steadyClock()) /
                                          kMillisecond));
        }
        state.counters["kbit_per_s"] = static_cast<double>(link.bytesUp() - bytesBefore) * 8 / 1000 / (kFrames / 30.0);
    }
    splitscope_close(gateway);
}
BENCHMARK(telemetryRate)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace splitscope::test
