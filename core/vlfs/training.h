#pragma once

#include "vlfs/returns.h"
#include "vlfs/vlfs_scheduler.h"

#include <functional>

namespace splitscope {

struct TrainingSetup {
    Views views;
    ChipSettings chip;
    RewardSettings reward;
    LearningSettings learning;
    std::size_t steps = 3000;
    std::uint64_t seed = 1;
};

/// How the policy did after some steps, on mixes that it is not trained on.
struct CurvePoint {
    std::size_t step = 0;
    /// The geometric mean of its mean waits over those of the best quota.
    double waitRatio = kMissing;
    /// As published, without the wait term.
    double reward = kMissing;
};

/// Trains on random mixes of 2 to 16 instances by policy gradient. The same setup gives the same policy, on any number
/// of cores. `onPoint` gets each point of the curve with the policy of that moment, and stops it by returning false.
[[nodiscard]] VlfsPolicy train(const TrainingSetup& setup,
                               const std::function<bool(const CurvePoint&, const VlfsPolicy&)>& onPoint);

/// Runs the workload while the policy goes on learning from what has happened so far.
[[nodiscard]] ChipRun simulateLearning(const Workload& workload, VlfsPolicy& policy, const TrainingSetup& setup);

} // namespace splitscope
