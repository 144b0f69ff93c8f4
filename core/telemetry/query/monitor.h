#pragma once

#include "telemetry/query/stream_status.h"

namespace splitscope {

/// A stretch of time on one split, or on several where they change faster than the view resolves.
struct SplitSpan {
    TimeRange times;
    std::optional<std::size_t> split;
};

/// One stream over the visible range, at about a bin for each pixel, and at the cursor.
struct MonitorData {
    TimeRange range;
    TimeUs cursor = 0;
    StreamStatus status;

    std::vector<Bin> frames;
    std::vector<Bin> drops;
    std::vector<Bin> link;
    std::vector<SplitSpan> splits;
    std::vector<TimeUs> migrationTimes;
    double rangeP50Ms = kMissing;
    double rangeP99Ms = kMissing;

    std::vector<std::string> cautions;
    History<Activity> activity;
    History<Profile> profiles;
    /// Absent without a profile or a link.
    std::optional<SplitCurve> curve;
    std::shared_ptr<const LayersRecord> layerTimes;
    /// How many times faster the recent frames were than the profile says edge-only would be.
    double gainOverEdgeOnly = kMissing;
};

[[nodiscard]] MonitorData monitorAt(const Snapshot& snapshot, const StreamId& id, TimeRange range, TimeUs cursor,
                                    int pixels);

/// The times of the migrations in `range`, at most one for each pixel.
[[nodiscard]] std::vector<TimeUs> migrationMarks(const StreamData& stream, TimeRange range, int pixels);

} // namespace splitscope
