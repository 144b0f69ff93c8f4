#pragma once

#include "widgets/console.h"

#include <QApplication>

#include <benchmark/benchmark.h>

namespace splitscope::test {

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

} // namespace splitscope::test
