#include "benchmarks/workloads.h"
#include "net/live_sources.h"
#include "support/broker.h"
#include "telemetry/record_encoder.h"
#include "widgets/console.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QTcpSocket>
#include <QTest>

#include <benchmark/benchmark.h>

namespace splitscope::test {
namespace {

constexpr int kGateways = 1000;

/// A frame is all that the GUI thread does from its first event until it sleeps, where that includes painting.
class FrameTimer final : public QObject {
public:
    FrameTimer() {
        QCoreApplication::instance()->installEventFilter(this);
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this, [this] {
            if (const TimeUs since = std::exchange(awoke_, 0); std::exchange(painted_, false)) {
                frameMs_.push_back(toMs(steadyClock() - since));
            }
        });
    }

    [[nodiscard]] double p95Ms() {
        std::ranges::sort(frameMs_);
        return frameMs_.at(frameMs_.size() * 95 / 100);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        awoke_ = awoke_ == 0 ? steadyClock() : awoke_;
        painted_ = painted_ || event->type() == QEvent::Paint;
        return false;
    }

    std::vector<double> frameMs_;
    TimeUs awoke_ = 0;
    bool painted_ = false;
};

/// A thousand simulated gateways at a hundred records a second each, through a broker into the window, which records
/// them.
void watchFleet(benchmark::State& state, const char* view) {
    const Broker broker;
    Console console;
    console.window.resize(1920, 1080);
    console.window.showView(view);
    console.connectTo(broker.url());
    FrameTimer frames;
    const auto runFor = [](std::int64_t ms) {
        QEventLoop loop;
        QTimer::singleShot(static_cast<int>(ms), &loop, &QEventLoop::quit);
        loop.exec();
    };
    for ([[maybe_unused]] auto iteration : state) {
        Background fleet(programPath("splitctl"),
                         {"simulate", "--gateways", QString::number(kGateways), "--period", "20", "--to", broker.url(),
                          "--duration", QString::number(state.range()), "--json"});
        for (const char* counter : {"mb_1st_quarter", "mb_2nd_quarter", "mb_3rd_quarter", "mb_4th_quarter"}) {
            runFor(state.range() * 250);
            state.counters[counter] = memoryMb(QCoreApplication::applicationPid(), "VmRSS");
        }
        const auto sent = fleet.wait().json()["records"].toDouble();
        // The receiver adds a record when each gateway comes, and one when it goes.
        const auto lost = [&] { return sent + 2 * kGateways - static_cast<double>(console.totals().records); };
        std::ignore = QTest::qWaitFor([&] { return lost() <= 0; }, kPatienceMs);
        state.counters["records_per_s"] = std::round(sent / static_cast<double>(state.range()));
        state.counters["lost"] = lost();
    }
    state.counters["p95_ms"] = frames.p95Ms();
}
BENCHMARK_CAPTURE(watchFleet, fleet, "fleet")->Arg(30)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(watchFleet, monitor, "monitor")->Arg(30)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(watchFleet, soak, "monitor")->Arg(1200)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// Plain lines from a thousand gateways, a hundred of one at a time, down one connection into a paged store.
void ingestOverTcp(benchmark::State& state) {
    constexpr std::uint64_t kRecords = 4'000'000;
    const auto noisy = [](double usual) {
        return std::round(100 * usual * std::lognormal_distribution(0.0, 0.4)(freshRandom())) / 100;
    };
    std::string lines;
    for (std::uint64_t index = 0; index < kRecords; ++index) {
        const auto seq = index / 100 / kGateways * 100 + index % 100;
        lines +=
            encodeRecord({kStart + static_cast<TimeUs>(seq) * 10 * kMillisecond,
                          fmt::format("gateway-{}", index / 100 % kGateways),
                          FrameRecord{4, noisy(20), noisy(30), noisy(5), noisy(55)}, "main", "0123456789ab", seq}) +
            '\n';
    }
    for ([[maybe_unused]] auto iteration : state) {
        const auto port = freePort();
        Session session(only(listenOn({{.port = port}})), {.cache = CacheOptions::forUser()});
        std::ignore = QTest::qWaitFor([&] { return session.state().firstIn(SourceState::Live) != nullptr; });
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        const TimeUs started = steadyClock();
        for (std::size_t at = 0, block = 1 << 20; at < lines.size(); at += block) {
            socket.write(lines.data() + at, static_cast<qint64>(std::min(block, lines.size() - at)));
            while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten()) {
            }
        }
        std::ignore = QTest::qWaitFor([&] { return session.state().data->totals.frames == kRecords; }, kPatienceMs);
        state.SetIterationTime(toSeconds(steadyClock() - started));
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(kRecords) * state.iterations());
}
BENCHMARK(ingestOverTcp)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);

/// Mosquitto alone, between its own two clients: messages of 3 kB, about a busy gateway's batch, at QoS 1.
void brokerAlone(benchmark::State& state) {
    constexpr int kMessages = 15'000;
    const Broker broker;
    const QStringList common{"-p", QString::number(broker.port()), "-q", "1", "-t", "batches"};
    const auto messages = (QByteArray(3000, 'x') + '\n').repeated(kMessages).toStdString();
    for ([[maybe_unused]] auto iteration : state) {
        Background reader("mosquitto_sub", common + QStringList{"-C", QString::number(kMessages), "-F", "%l"});
        QTest::qWait(300);
        const TimeUs started = steadyClock();
        Background writer("mosquitto_pub", common + QStringList{"-l", "-M", "200"});
        writer.process().write(messages.data(), static_cast<qint64>(messages.size()));
        if (!QTest::qWaitFor([&] { return reader.process().state() == QProcess::NotRunning; }, kPatienceMs)) {
            state.SkipWithError("the broker dropped messages");
        }
        state.SetIterationTime(toSeconds(steadyClock() - started));
    }
    state.SetItemsProcessed(kMessages * state.iterations());
}
BENCHMARK(brokerAlone)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace splitscope::test
