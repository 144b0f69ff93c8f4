#pragma once

#include "split/threshold_policy.h"

namespace splitscope {

/// A policy by name, with everything that steers it.
struct PolicySpec {
    std::string name = "threshold";
    CostSettings cost;
    ThresholdSettings threshold;

    [[nodiscard]] SettingValues values() const;
    /// Throws an InputError for a value out of range. Keys that no setting has are passed over.
    [[nodiscard]] PolicySpec with(const SettingValues& changes) const;
};

class FixedPolicy final : public Policy {
public:
    explicit FixedPolicy(Plan plan) : plan_(plan) {}
    [[nodiscard]] Decision onFrameStart(double /*timeMs*/) override { return {plan_}; }

private:
    Plan plan_;
};

/// One of the policies that see only the past: threshold, edge, cloud or fixed:K. `model` must outlive it.
[[nodiscard]] std::unique_ptr<Policy> makePolicy(const PolicySpec& spec, const CostModel& model,
                                                 const std::optional<Decision>& inherited = {});

} // namespace splitscope
