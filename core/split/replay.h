#pragma once

#include "split/pipeline.h"
#include "split/policies.h"

namespace splitscope {

inline constexpr double kMaxReplayFrames = 20e6;

struct ReplayResult {
    /// Those that got an answer, in order of arrival.
    std::vector<FrameResult> frames;
    std::size_t dropped = 0;
    std::size_t migrations = 0;
    double meanMs = 0;
    /// Nearest rank.
    double p99Ms = 0;
    /// Mean edge compute for a frame.
    double edgeBusyMs = 0;
};

/// Those of makePolicy, and the hindsight policies `static` and `oracle`. The model and the trace must outlive it.
[[nodiscard]] std::unique_ptr<Policy> makeReplayPolicy(const PolicySpec& spec, const CostModel& model,
                                                       const Trace& trace, const PipelineSettings& settings);

/// One pass over the trace.
[[nodiscard]] ReplayResult replay(const CostModel& model, const Trace& trace, Policy& policy,
                                  const PipelineSettings& settings, PipelineObserver* observer = nullptr);

} // namespace splitscope
