#include "benchmarks/workloads.h"
#include "support/programs.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace splitscope::test {
namespace {

void parseLogWithNlohmann(benchmark::State& state) {
    const auto path = noisyLog(static_cast<std::size_t>(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            benchmark::DoNotOptimize(nlohmann::json::parse(line));
        }
    }
}

void inspectLog(benchmark::State& state) {
    const auto path = QString::fromStdString(noisyLog(static_cast<std::size_t>(state.range())));
    for ([[maybe_unused]] auto iteration : state) {
        if (splitctl({"inspect", path, "--json"}).json()["frames"].toInteger() != state.range()) {
            state.SkipWithError("inspect counted another number of frames");
        }
    }
}

void logSizes(benchmark::internal::Benchmark* bench) {
    bench->Arg(10'000)->Arg(4'000'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK(parseLogWithNlohmann)->Apply(logSizes);
BENCHMARK(inspectLog)->Apply(logSizes);

} // namespace
} // namespace splitscope::test
