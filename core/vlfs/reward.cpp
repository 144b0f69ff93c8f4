#include "vlfs/reward.h"

#include <algorithm>
#include <array>

namespace splitscope {
namespace {

template <typename Term>
double meanOf(const std::vector<double>& values, const Term& term) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            sum += term(value);
            ++count;
        }
    }
    return count > 0 ? sum / count : kMissing;
}

double coefficientOfVariation(const std::vector<double>& waits) {
    const double mean = meanOf(waits, [](double wait) { return wait; });
    const double variance = meanOf(waits, [&](double wait) { return (wait - mean) * (wait - mean); });
    return mean == 0 ? 0 : std::sqrt(variance) / mean;
}

double balanceTerm(double cv, const RewardSettings& settings) {
    if (isMissing(cv)) {
        return kMissing;
    }
    // Waits of 0.85 and 1.15 sit exactly on a threshold, and rounding must not tip them over it.
    constexpr double kRounding = 1e-12;
    if (cv < settings.evenCv - kRounding) {
        return settings.evenReward;
    }
    return cv <= settings.fairCv + kRounding ? settings.fairReward : -std::min(1.0, cv);
}

} // namespace

std::span<const Setting<RewardSettings>> RewardSettings::fields() {
    using S = RewardSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"target_percent", &S::targetPercent, 1, 99, "Utilisation that earns nothing and costs nothing"},
        {"even_cv", &S::evenCv, 0, 10, "Waits are even below this spread"},
        {"fair_cv", &S::fairCv, 0, 10, "Waits are fair up to this spread"},
        {"even_reward", &S::evenReward, 0, 100, "Balance term for even waits"},
        {"fair_reward", &S::fairReward, 0, 100, "Balance term for fair waits"},
        {"utilization_weight", &S::utilizationWeight, 0, 100, "Weight of the utilisation term"},
        {"balance_weight", &S::balanceWeight, 0, 100, "Weight of the balance term"},
        {"deviation_weight", &S::deviationWeight, 0, 100, "Weight of the deviation term"},
    });
    return kFields;
}

Reward computeReward(const RewardInput& input, const RewardSettings& settings) {
    Reward reward;
    const double target = settings.targetPercent;
    reward.utilization = meanOf(input.utilizationPercent, [&](double percent) {
        return (percent - target) / (percent > target ? 100 - target : target);
    });
    reward.cv = coefficientOfVariation(input.waits);
    reward.balance = balanceTerm(reward.cv, settings);
    if (const double miss = std::abs(input.predictedTasks - input.executedTasks); !isMissing(miss)) {
        reward.deviation = 0 - std::min(1.0, miss / std::max(1.0, input.predictedTasks));
    }
    reward.total = sumOfKnown({reward.utilization * settings.utilizationWeight, reward.balance * settings.balanceWeight,
                               reward.deviation * settings.deviationWeight});
    return reward;
}

} // namespace splitscope
