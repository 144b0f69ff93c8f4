#pragma once

#include "split/pipeline.h"

namespace splitscope {

/// Reads the trace ahead and gives each frame its fastest split, the cost of a switch included.
class OraclePolicy final : public Policy {
public:
    OraclePolicy(const CostModel& model, const Trace& trace, const PipelineSettings& settings);

    [[nodiscard]] Decision onFrameStart(double timeMs) override;

private:
    const CostModel& model_;
    const Trace& trace_;
    PipelineSettings settings_;
    std::optional<Plan> current_;
};

/// The single split with the lowest mean latency over the trace.
[[nodiscard]] Plan bestStaticPlan(const CostModel& model, const Trace& trace, const PipelineSettings& settings);

} // namespace splitscope
