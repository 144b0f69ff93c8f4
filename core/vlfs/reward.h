#pragma once

#include "model/settings.h"
#include "model/units.h"

#include <vector>

namespace splitscope {

/// The three terms and their thresholds are published; the magnitudes are this project's choice.
struct RewardSettings {
    double targetPercent = 60;
    double evenCv = 0.01;
    double fairCv = 0.15;
    double evenReward = 1;
    double fairReward = 0.5;
    double utilizationWeight = 1;
    double balanceWeight = 1;
    double deviationWeight = 1;

    [[nodiscard]] static std::span<const Setting<RewardSettings>> fields();
};

/// One window on one chip, with an entry for each instance; missing where it did not report.
struct RewardInput {
    std::vector<double> utilizationPercent;
    std::vector<double> waits;
    double predictedTasks = kMissing;
    double executedTasks = kMissing;
};

/// Terms are unweighted. One without data is missing, and so is the total when all are.
struct Reward {
    double utilization = kMissing;
    double cv = kMissing;
    double balance = kMissing;
    double deviation = kMissing;
    double total = kMissing;
};

[[nodiscard]] Reward computeReward(const RewardInput& input, const RewardSettings& settings = {});

} // namespace splitscope
