#include "benchmarks/frame_timing.h"
#include "benchmarks/workloads.h"
#include "model/profile_json.h"
#include "models/comparison_model.h"
#include "support/programs.h"
#include "widgets/console.h"

#include <QSlider>

#include <benchmark/benchmark.h>

namespace splitscope::test {
namespace {

/// Opens a log of that many frames in the Monitor, and moves the timeline as `move` says for each frame.
void moveAround(benchmark::State& state, const std::function<void(Timeline&, double random)>& move) {
    Console console;
    console.window.showView("monitor");
    console.open(QString::fromStdString(noisyLog(static_cast<std::size_t>(state.range()))));
    timeFrames(state, console, [&] {
        console.window.workspace().editTimeline(
            [&](Timeline& timeline) { move(timeline, std::uniform_real_distribution<double>()(freshRandom())); });
    });
}

/// Zooms in and out by wheel notches, between the whole log and a second, with a new cursor each time.
void redrawMonitor(benchmark::State& state) {
    double notch = 0.8;
    moveAround(state, [&](Timeline& timeline, double random) {
        const auto visible = timeline.visible();
        notch = visible.length() < kSecond ? 1.25 : (visible.contains(timeline.extent()) ? 0.8 : notch);
        timeline.seek(visible.start + fromSeconds(random * toSeconds(visible.length())));
        timeline.zoom(notch, timeline.cursor());
    });
}
BENCHMARK(redrawMonitor)->Arg(10'000)->Arg(10'000'000)->Iterations(500)->Unit(benchmark::kMillisecond);

/// Jumps to any place at any zoom, so that most of what it shows must be paged in.
void seekMonitor(benchmark::State& state) {
    moveAround(state, [](Timeline& timeline, double random) {
        const double seconds = toSeconds(timeline.extent().length());
        timeline.showAll();
        timeline.seek(timeline.extent().start + fromSeconds(seconds * random));
        timeline.zoom(std::pow(seconds, -std::uniform_real_distribution<double>()(freshRandom())), timeline.cursor());
    });
}
BENCHMARK(seekMonitor)->Arg(4'000'000)->Arg(40'000'000)->Iterations(500)->Unit(benchmark::kMillisecond);

void dragWhatIfSlider(benchmark::State& state) {
    Console console;
    console.window.workspace().pickProfile(
        std::make_shared<const Profile>(randomProfile(static_cast<std::size_t>(state.range()))));
    console.window.showView("what-if");
    auto* slider = console.find("edgeSpeed")->findChild<QSlider*>();
    timeFrames(state, console, [&] { slider->setValue((slider->value() + 37) % slider->maximum()); });
}
BENCHMARK(dragWhatIfSlider)->Arg(20)->Arg(128)->Arg(2000)->Iterations(300)->Unit(benchmark::kMillisecond);

/// An hour at 30 frames a second, with a model so quick that nearly every frame is played.
void dragReplaySlider(benchmark::State& state, const char* policy, const char* setting) {
    std::string rows;
    for (int tenth = 0; tenth < 36'000; ++tenth) {
        rows += fmt::format("{} {:.3f}\n", tenth / 10.0,
                            std::lognormal_distribution(4 + std::sin(tenth / 300.0), 0.4)(freshRandom()));
    }
    const auto log = scratchPath(QString("hour-%1.jsonl").arg(policy));
    std::ignore = splitctl({"replay", writeScratch("quick.json", profileToJson(randomProfile(128))),
                            writeScratch("hour.txt", rows), "--policy", policy, "--period", "33.333", "--rtt", "5",
                            "--edge-speed", "20", "--cloud-speed", "10", "--codec-ratio", "16", "--log", log});
    Console console;
    console.window.showView("what-if");
    console.open(log);
    console.click("replayTab");
    auto* slider = console.find(setting)->findChild<QSlider*>();
    timeFrames(state, console, [&] { slider->setValue((slider->value() + 37) % slider->maximum()); });
    state.counters["frames"] = console.column("replayTable", ComparisonModel::Second)
                                   .at(console.column("replayTable", ComparisonModel::Figure).indexOf("Frames"))
                                   .toDouble();
}
BENCHMARK_CAPTURE(dragReplaySlider, adaptive, "adaptive", "patience")->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragReplaySlider, threshold, "threshold", "hysteresis_ms")
    ->Iterations(60)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace splitscope::test
