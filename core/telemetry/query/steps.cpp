#include "telemetry/query/steps.h"

namespace splitscope {

TimeUs afterSteps(StreamView view, TimeUs time, int steps) {
    const auto& series = view.stream->frames.empty() ? view.gateway->link : view.stream->frames;
    if (series.empty()) {
        return time + steps * kSecond;
    }
    for (int step = 0; step < std::abs(steps); ++step) {
        const auto sample = steps > 0 ? series.after(time) : series.atOrBefore(time - 1);
        time = sample ? sample->time : time;
    }
    return time;
}

TimeUs adjacentMigration(StreamView view, TimeUs time, bool forward) {
    const auto& migrations = view.stream->migrations;
    const auto earlier = migrations.countUpTo(forward ? time : time - 1);
    const bool exists = forward ? earlier < migrations.size() : earlier > 0;
    return exists ? migrations.timeAt(forward ? earlier : earlier - 1) : time;
}

} // namespace splitscope
