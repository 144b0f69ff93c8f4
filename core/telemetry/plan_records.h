#pragma once

#include "split/pipeline.h"
#include "telemetry/record.h"

namespace splitscope {

[[nodiscard]] inline MigrationRecord recordOf(const PlanChange& change, const Profile& profile) {
    const auto& plan = change.to.plan;
    MigrationRecord record{change.from.split, plan.split,     reasonFor(change.to),
                           change.beforeMs,   change.afterMs, plan.codec};
    for (std::size_t layer = 0; plan.acrossBranches != nullptr && layer < profile.layers.size(); ++layer) {
        if (plan.runsOnEdge(layer)) {
            record.edgeLayers.push_back(profile.layers[layer].name);
        }
    }
    return record;
}

[[nodiscard]] inline FrameRecord withPlan(FrameRecord frame, const Plan& plan) {
    frame.split = static_cast<double>(plan.split);
    frame.codec = plan.codec;
    frame.acrossBranches = plan.acrossBranches != nullptr;
    return frame;
}

} // namespace splitscope
