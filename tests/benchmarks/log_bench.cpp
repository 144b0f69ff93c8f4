#include "benchmarks/workloads.h"
#include "support/fixtures.h"
#include "support/programs.h"
#include "widgets/console.h"

#include <QDir>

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

/// The whole program, from its start to its end, with an empty cache or after it has run once.
void timeOpening(benchmark::State& state, const QString& program, const QStringList& options, bool again) {
    const auto arguments =
        options + QStringList{QString::fromStdString(noisyLog(static_cast<std::size_t>(state.range())))};
    double peakMb = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QDir(scratchPath("XDG_CACHE_HOME")).removeRecursively();
        for (int round = again ? 2 : 1; round > 0; --round) {
            const TimeUs started = steadyClock();
            Background running(programPath(program), arguments);
            peakMb = 0;
            do {
                peakMb = std::max(peakMb, memoryMb(running.process().processId(), "VmHWM"));
            } while (!running.process().waitForFinished(10));
            if (round == 1) {
                state.SetIterationTime(toSeconds(steadyClock() - started));
            }
            if (running.wait().status != 0) {
                state.SkipWithError("the log did not open");
            }
        }
    }
    state.counters["peak_mb"] = peakMb;
}

void inspectLog(benchmark::State& state, bool again) {
    timeOpening(state, "splitctl", {"inspect"}, again);
}

void showLog(benchmark::State& state, bool again) {
    timeOpening(state, "splitscope", {"--view", "monitor", "--size", "1920x1080", "--screenshot", "/dev/null"}, again);
}

/// In a running window, from choosing the file until Monitor has drawn all of it.
void openInWindow(benchmark::State& state, bool again) {
    const auto path = QString::fromStdString(noisyLog(static_cast<std::size_t>(state.range())));
    for ([[maybe_unused]] auto iteration : state) {
        QDir(scratchPath("XDG_CACHE_HOME")).removeRecursively();
        if (again) {
            Console().open(path);
        }
        Console console;
        console.window.resize(1920, 1080);
        console.window.showView("monitor");
        console.settle();
        const TimeUs started = steadyClock();
        console.open(path);
        state.SetIterationTime(toSeconds(steadyClock() - started));
    }
}

void logSizes(benchmark::internal::Benchmark* bench) {
    bench->Arg(10'000)->Arg(4'000'000)->Arg(40'000'000)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK(parseLogWithNlohmann)
    ->Arg(10'000)
    ->Arg(4'000'000)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(inspectLog, first, false)->Apply(logSizes);
BENCHMARK_CAPTURE(inspectLog, again, true)->Apply(logSizes);
BENCHMARK_CAPTURE(openInWindow, first, false)->Apply(logSizes);
BENCHMARK_CAPTURE(openInWindow, again, true)->Apply(logSizes);
BENCHMARK_CAPTURE(showLog, first, false)->Apply(logSizes);
BENCHMARK_CAPTURE(showLog, again, true)->Apply(logSizes);

} // namespace
} // namespace splitscope::test
