#pragma once

#include "telemetry/query/stream_status.h"

namespace splitscope {

/// A stretch of time on one split, or on several where they change faster than the view resolves.
struct SplitSpan {
    TimeRange times;
    std::optional<std::size_t> split;
};

/// About one of each kind for a pixel, at most.
struct TimelineMarks {
    std::vector<TimeUs> migrations;
    std::vector<TimeRange> alerts;
    std::vector<Timed<NoteRecord>> notes;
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
    TimelineMarks marks;
    double rangeP50Ms = kMissing;
    double rangeP99Ms = kMissing;

    std::vector<std::string> cautions;
    /// Those nearest the cursor, oldest first, and how many there are in all.
    std::vector<Timed<Activity>> activity;
    std::size_t activityCount = 0;
    History<Profile> profiles;
    /// Absent without a profile or a link.
    std::optional<SplitCurve> curve;
    std::shared_ptr<const LayersRecord> layerTimes;
    /// The instance that served the frame at the cursor.
    std::shared_ptr<const InstanceData> server;
    /// How many times faster the recent frames were than the profile says edge-only would be.
    double gainOverEdgeOnly = kMissing;
};

[[nodiscard]] MonitorData monitorAt(const Snapshot& snapshot, const StreamId& id, TimeRange range, TimeUs cursor,
                                    int pixels);

[[nodiscard]] TimelineMarks timelineMarks(StreamView view, TimeRange range, TimeUs now, int pixels);

} // namespace splitscope
