#include "telemetry/query/monitor.h"

#include "telemetry/query/alerts.h"
#include "telemetry/query/explanation.h"

namespace splitscope {
namespace {

constexpr std::size_t kActivityReach = 64;

void extend(std::vector<SplitSpan>& spans, TimeRange times, std::optional<std::size_t> split) {
    if (!spans.empty() && spans.back().split == split && spans.back().times.end >= times.start) {
        spans.back().times.include(times);
    } else {
        spans.push_back({times, split});
    }
}

std::vector<SplitSpan> spansFromFrames(const std::vector<Bin>& frames) {
    std::vector<SplitSpan> spans;
    for (const auto& bin : frames) {
        if (const auto& splits = bin[FrameColumn::Split]; splits.count > 0) {
            const bool steady = splits.low == splits.high;
            extend(spans, {bin.times.start, bin.until},
                   steady ? std::optional(static_cast<std::size_t>(splits.low)) : std::nullopt);
        }
    }
    return spans;
}

template <typename Value>
std::vector<TimeUs> marksOf(const History<Value>& history, TimeRange range, int pixels) {
    const TimeUs pixel = range.length() / std::max(pixels, 1);
    std::vector<TimeUs> marks;
    for (auto next = history.countUpTo(range.start - 1); next < history.size() && history.timeAt(next) <= range.end;
         next = history.countUpTo(marks.back() + pixel)) {
        marks.push_back(history.timeAt(next));
    }
    return marks;
}

std::vector<SplitSpan> spansFromAnnouncements(const History<std::size_t>& splits, TimeRange range, int pixels) {
    const auto marks = marksOf(splits, range, pixels);
    std::vector<SplitSpan> spans;
    for (std::size_t index = 0; index <= marks.size(); ++index) {
        const TimeRange times{index == 0 ? range.start : marks[index - 1],
                              index == marks.size() ? range.end : marks[index]};
        if (const auto split = splits.atOrBefore(std::max(times.start, times.end - 1))) {
            extend(spans, {std::max(times.start, splits.timeAt(0)), times.end}, *split->value);
        }
    }
    return spans;
}

} // namespace

TimelineMarks timelineMarks(StreamView view, TimeRange range, TimeUs now, int pixels) {
    TimelineMarks marks{marksOf(view.stream->migrations, range, pixels), alertSpans(*view.gateway, range, now, pixels)};
    for (const TimeUs time : marksOf(view.stream->notes, range, pixels / 8)) {
        marks.notes.push_back(*view.stream->notes.atOrBefore(time));
    }
    return marks;
}

MonitorData monitorAt(const Snapshot& snapshot, const StreamId& id, TimeRange range, TimeUs cursor, int pixels) {
    const auto view = snapshot.find(id);
    const auto& stream = *view.stream;
    const auto latencies = stream.frames.histogram(range);
    MonitorData data{.range = range,
                     .cursor = cursor,
                     .status = streamStatus(id, view, cursor),
                     .frames = stream.frames.bins(range, pixels),
                     .drops = stream.drops.bins(range, pixels),
                     .link = view.gateway->link.bins(range, pixels),

                     .rangeP50Ms = latencies.quantile(0.5),
                     .rangeP99Ms = latencies.quantile(0.99),
                     .activityCount = stream.activity.size(),
                     .profiles = stream.profiles,
                     .layerTimes = layerTimesAt(stream, cursor)};
    const auto past = stream.activity.countUpTo(cursor);
    for (auto index = past - std::min(past, kActivityReach);
         index < std::min(data.activityCount, past + kActivityReach); ++index) {
        data.activity.push_back(stream.activity[index]);
    }
    data.marks = timelineMarks(view, range, std::max(snapshot.extent.end, cursor), pixels);
    data.server = frameAt(snapshot, stream, cursor).value_or(FrameDetail()).server;
    data.cautions = cautions(view, data.status, cursor);
    data.splits = spansFromFrames(data.frames);
    if (stream.frames.empty()) {
        data.splits = spansFromAnnouncements(stream.splits, range, pixels);
    }
    if (const auto scenario = scenarioAt(view, cursor)) {
        auto curve = splitCurve(*scenario);
        if (const double meanMs = data.status.frames[FrameColumn::TotalMs].mean(); meanMs > 0) {
            data.gainOverEdgeOnly = curve.edgeOnlyMs() / meanMs;
        }
        if (!isMissing(scenario->link.mbps)) {
            data.curve = std::move(curve);
        }
    }
    return data;
}

} // namespace splitscope
