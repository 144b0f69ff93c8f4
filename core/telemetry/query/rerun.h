#pragma once

#include "split/replay.h"
#include "telemetry/query/figures.h"

namespace splitscope {

/// What a stream's link did over a range, and how the stream was being run at the end of it.
struct LinkHistory {
    std::shared_ptr<const Trace> trace;
    /// The moment that the trace calls 0 ms.
    TimeUs start = 0;
    PipelineSettings pipeline;
    /// Null if it never sent one.
    std::shared_ptr<const Profile> profile;
    PolicySpec policy;

    [[nodiscard]] TimeRange range() const { return {start, start + fromMs(trace->durationMs())}; }
};

/// Throws an InputError if the range holds too few link samples, or too many.
[[nodiscard]] LinkHistory linkHistory(StreamView view, TimeRange range);

/// The frames that arrived in one of equal lengths of time.
struct RunSlice {
    double meanMs = kMissing;
    double maxMs = kMissing;
    /// The lowest and the highest.
    std::array<double, 2> splits{kMissing, kMissing};
};

/// A recorded or a replayed run, in a form that the two share.
struct Run {
    RunScore score;
    Histogram latencies;
    std::vector<RunSlice> slices;
};

[[nodiscard]] Run recordedRun(StreamView view, TimeRange range, double deadlineMs, std::size_t slices);
[[nodiscard]] Run rerun(const Profile& profile, const PolicySpec& policy, const Trace& trace,
                        const PipelineSettings& pipeline, std::size_t slices, const IsCancelled& isCancelled = {});

[[nodiscard]] std::vector<Comparison> compare(const RunScore& a, const RunScore& b);

/// What a gateway has lived through, for drawing on a map of cuts.
struct Conditions {
    double mbps;
    double rttMs;
    /// Measured against the profile, where frames tell it.
    double edgeSpeed;
};

[[nodiscard]] std::vector<Conditions> conditionsOver(StreamView view, TimeRange range, int count);

} // namespace splitscope
