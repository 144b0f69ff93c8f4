#include "benchmarks/workloads.h"
#include "widgets/console.h"

#include <QApplication>
#include <QSlider>

#include <benchmark/benchmark.h>

namespace splitscope::test {
namespace {

/// Times from each input until the window has been repainted with its result, and reports percentiles.
template <typename Input>
void timeFrames(benchmark::State& state, Console& console, const Input& input) {
    console.window.resize(1920, 1080);
    console.settle();
    std::vector<double> frameMs;
    for ([[maybe_unused]] auto iteration : state) {
        const TimeUs start = steadyClock();
        input();
        while (LatestJob::anyBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
        frameMs.push_back(toMs(steadyClock() - start));
    }
    std::ranges::sort(frameMs);
    state.counters["p50_ms"] = frameMs[frameMs.size() / 2];
    state.counters["p95_ms"] = frameMs[frameMs.size() * 95 / 100];
}

/// Each frame takes a new zoom, from a second to the whole log, and a new cursor, so every panel changes.
void redrawMonitor(benchmark::State& state) {
    Console console;
    auto& workspace = console.window.workspace();
    workspace.open(only(std::make_unique<NoisySource>(static_cast<std::size_t>(state.range()))));
    console.window.showView("monitor");
    timeFrames(state, console, [&] {
        workspace.editTimeline([](Timeline& timeline) {
            std::uniform_real_distribution<double> uniform;
            const double seconds = toSeconds(timeline.extent().length());
            timeline.showAll();
            timeline.seek(timeline.extent().start + fromSeconds(seconds * uniform(freshRandom())));
            timeline.zoom(std::pow(seconds, -uniform(freshRandom())), timeline.cursor());
        });
    });
}
BENCHMARK(redrawMonitor)->Arg(10'000)->Arg(10'000'000)->Iterations(500)->Unit(benchmark::kMillisecond);

void dragWhatIfSlider(benchmark::State& state) {
    Console console;
    console.window.workspace().pickProfile(
        std::make_shared<const Profile>(randomProfile(static_cast<std::size_t>(state.range()))));
    console.window.showView("what-if");
    auto* slider = console.find("edgeSpeed")->findChild<QSlider*>();
    timeFrames(state, console, [&] { slider->setValue((slider->value() + 37) % slider->maximum()); });
}
BENCHMARK(dragWhatIfSlider)->Arg(20)->Arg(128)->Arg(2000)->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace splitscope::test
