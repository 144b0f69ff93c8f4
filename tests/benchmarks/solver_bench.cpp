#include "benchmarks/workloads.h"
#include "model/units.h"
#include "split/cost_model.h"
#include "telemetry/time.h"

#include <benchmark/benchmark.h>

namespace splitscope::test {
namespace {

/// Unpredictable, so that the branch predictor cannot learn the answers.
std::vector<double> randomBandwidths() {
    std::vector<double> mbps(65'536);
    std::ranges::generate(mbps, [] { return std::lognormal_distribution(2.5, 1.5)(freshRandom()); });
    return mbps;
}

/// The classic search, which sums both halves again for every split.
void decideBySummingBothHalves(benchmark::State& state) {
    const auto profile = randomProfile(static_cast<std::size_t>(state.range()));
    std::vector<double> edge;
    std::vector<double> cloud;
    std::vector bytes{static_cast<double>(profile.inputBytes())};
    for (const auto& layer : profile.layers) {
        edge.push_back(layer.edgeMs);
        cloud.push_back(layer.cloudMs);
        bytes.push_back(static_cast<double>(profile.bytesOf(layer.outputs)));
    }
    const auto mbps = randomBandwidths();
    std::size_t at = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double rate = mbps[at++ % mbps.size()];
        std::pair<double, std::size_t> best{kNever, 0};
        for (std::size_t split = 0; split <= edge.size(); ++split) {
            const auto offset = static_cast<std::ptrdiff_t>(split);
            const double ms = std::accumulate(edge.begin(), edge.begin() + offset, 0.0) +
                              std::accumulate(cloud.begin() + offset, cloud.end(), 0.0) +
                              (split < edge.size() ? bytes[split] / 125 / rate + 30 : 0);
            best = std::min(best, {ms, split});
        }
        benchmark::DoNotOptimize(best);
    }
}
BENCHMARK(decideBySummingBothHalves)->Arg(128)->Arg(2000);

void decide(benchmark::State& state) {
    const CostModel model(randomProfile(static_cast<std::size_t>(state.range()), Branching::Towers), {},
                          CutSearch::AnyCut);
    const auto mbps = randomBandwidths();
    std::size_t at = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(model.bestSplit({mbps[at++ % mbps.size()], 30}));
    }
}
BENCHMARK(decide)->Arg(128)->Arg(2000);

void prepareCostModel(benchmark::State& state) {
    const auto profile = randomProfile(static_cast<std::size_t>(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(CostModel(profile));
    }
}
BENCHMARK(prepareCostModel)->Arg(128)->Arg(2000)->Unit(benchmark::kMicrosecond);

/// A new model each time, since some take much longer than others of their shape.
void prepareEnvelope(benchmark::State& state, Branching shape) {
    std::vector<double> ms;
    for ([[maybe_unused]] auto iteration : state) {
        const auto profile = randomProfile(static_cast<std::size_t>(state.range()), shape);
        const TimeUs start = steadyClock();
        benchmark::DoNotOptimize(CostModel(profile, {}, CutSearch::AnyCut));
        state.SetIterationTime(ms.emplace_back(toMs(steadyClock() - start)) / 1000);
    }
    state.counters["max_ms"] = std::ranges::max(ms);
}
BENCHMARK_CAPTURE(prepareEnvelope, blocks, Branching::Blocks)->Arg(128)->Arg(2000)->Iterations(50)->UseManualTime();
BENCHMARK_CAPTURE(prepareEnvelope, towers, Branching::Towers)->Arg(128)->Arg(2000)->Iterations(50)->UseManualTime();
BENCHMARK_CAPTURE(prepareEnvelope, tangle, Branching::Tangle)->Arg(128)->Arg(2000)->Iterations(50)->UseManualTime();

} // namespace
} // namespace splitscope::test
