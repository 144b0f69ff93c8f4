#pragma once

#include "telemetry/store/snapshot.h"
#include "vlfs/reward.h"

namespace splitscope {

struct InstanceRow {
    std::string chip;
    std::string name;
    std::vector<Bin> bins;
    /// At the cursor; missing if the instance was silent.
    double utilizationPercent = kMissing;
    double waitUs = kMissing;
};

struct TimedReward {
    TimeUs time;
    Reward reward;
};

struct ChipsData {
    TimeRange range;
    /// By chip, then by instance.
    std::vector<InstanceRow> instances;
    /// The chip that the reward is for: the one asked for, or else the first.
    std::string chip;
    /// At the cursor, with an entry for each of that chip's instances.
    RewardInput rewardInput;
    /// The reward as it stood at evenly spaced moments.
    std::vector<TimedReward> rewards;
};

[[nodiscard]] ChipsData chipsAt(const Snapshot& snapshot, const std::string& chip, TimeRange range, TimeUs cursor,
                                int binCount);

} // namespace splitscope
