#pragma once

#include "telemetry/query/figures.h"

namespace splitscope {

/// One frame, and the chip instance that served it, if it says.
struct FrameDetail {
    TimeUs time = 0;
    double totalMs = kMissing;
    std::shared_ptr<const InstanceData> server;
};

/// Why one stream was as slow as it was over a range.
struct Explanation {
    TimeRange range;
    Figures during;
    /// As long a time just before, and at least a minute; or just after, where there were no frames before.
    Figures usual;
    bool usualIsAfter = false;
    /// What the best split for each moment's link would have taken off the mean, by the profile.
    double savingMs = kMissing;
    std::optional<FrameDetail> slowest;
    /// The stream at the range's two ends.
    std::vector<Comparison> ends;

    [[nodiscard]] double slowdownMs() const { return during.meanMs - usual.meanMs; }
    [[nodiscard]] double slowdownMs(std::size_t part) const { return during.partsMs[part] - usual.partsMs[part]; }
    /// The slowdown by part, then the saving.
    [[nodiscard]] std::vector<std::string> sentences() const;
};

[[nodiscard]] Explanation explain(const Snapshot& snapshot, const StreamId& id, TimeRange range);

/// The last one at or before `time`, unless the stream was silent by then.
[[nodiscard]] std::optional<FrameDetail> frameAt(const Snapshot& snapshot, const StreamData& stream, TimeUs time);

} // namespace splitscope
