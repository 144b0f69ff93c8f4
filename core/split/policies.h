#pragma once

#include "split/adaptive_policy.h"
#include "split/threshold_policy.h"

namespace splitscope {

/// A policy by name, with everything that steers it.
struct PolicySpec {
    std::string name = "adaptive";
    CostSettings cost;
    ThresholdSettings threshold;
    AdaptiveSettings adaptive;

    [[nodiscard]] SettingValues values() const;
    /// Throws an InputError for a value out of range. Keys that no setting has are passed over.
    [[nodiscard]] PolicySpec with(const SettingValues& changes) const;
    /// Throws an InputError for a key that no setting has.
    void requireKnown(const SettingValues& changes) const;
    /// The settings that differ.
    [[nodiscard]] SettingValues changesFrom(const PolicySpec& before) const;
    [[nodiscard]] bool followsLink() const { return name == "adaptive" || name == "threshold"; }
    /// "adaptive with patience=0.3".
    [[nodiscard]] std::string describe(const SettingValues& changes) const;
    bool operator==(const PolicySpec&) const = default;
};

class FixedPolicy final : public Policy {
public:
    explicit FixedPolicy(Plan plan) : plan_(plan) {}
    [[nodiscard]] Decision onFrameStart(double /*timeMs*/) override { return {plan_}; }

private:
    Plan plan_;
};

/// One of the policies that see only the past: adaptive, threshold, edge, cloud or fixed:K. `model` must outlive it.
[[nodiscard]] std::unique_ptr<Policy> makePolicy(const PolicySpec& spec, const CostModel& model,
                                                 const std::optional<Decision>& inherited = {});

} // namespace splitscope
