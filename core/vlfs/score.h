#pragma once

#include "vlfs/chip.h"
#include "vlfs/reward.h"

namespace splitscope {

/// Computes the reward of a run, one window after the other. All that is passed in must outlive it.
class RewardWindows {
public:
    RewardWindows(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                  const RewardSettings& settings);

    /// Where the next window ends. The run must have got that far before next() is called.
    [[nodiscard]] double nextEndUs() const { return static_cast<double>(windows_ + 1) * windowUs_; }
    [[nodiscard]] Reward next();

private:
    const Workload& workload_;
    const ChipRun& run_;
    double windowUs_;
    const RewardSettings& settings_;
    std::size_t windows_ = 0;
    std::size_t round_ = 0;
    /// For each instance, the first task that had not finished.
    std::vector<std::size_t> tasks_;
    RewardInput input_;
};

struct InstanceScore {
    double utilizationPercent = 0;
    /// From a task's submission to its start. Missing without tasks.
    double meanWaitUs = kMissing;
    double p99WaitUs = kMissing;
    /// When its last task ended.
    double totalUs = kMissing;
};

struct ChipScore {
    std::vector<InstanceScore> instances;
    /// The means over the instances, but the percentile over all tasks, and the time until all have ended.
    InstanceScore all;
    /// Each term's mean over the windows that have it, and the mean of their totals.
    Reward reward;
};

/// The mean of the instances' mean waits, for a run that has ended.
[[nodiscard]] double meanWaitUs(const Workload& workload, const ChipRun& run);
[[nodiscard]] Reward meanReward(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                                const RewardSettings& settings);
[[nodiscard]] ChipScore scoreOf(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                                const RewardSettings& settings);

} // namespace splitscope
