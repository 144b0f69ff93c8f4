#pragma once

#include "split/policy.h"
#include "split/what_if.h"

namespace splitscope {

struct ThresholdSettings {
    double filterWeight = 0.3;
    double initialMbps = 10;
    double initialSplitPercent = 50;
    double floorMbps = kFloorMbps;
    double hysteresisMs = 10;

    [[nodiscard]] static std::span<const Setting<ThresholdSettings>> fields();
    bool operator==(const ThresholdSettings&) const = default;
};

/// The classic rule: filter the bandwidth, go edge-only below a floor, else move only for a clear saving.
class ThresholdPolicy final : public Policy {
public:
    /// `model` must outlive the policy. One that takes over from another starts from its last decision.
    ThresholdPolicy(const CostModel& model, const ThresholdSettings& settings,
                    const std::optional<Decision>& inherited = {});

    void onLinkSample(const LinkSample& sample) override;
    [[nodiscard]] Decision onFrameStart(double /*timeMs*/) override { return decision_; }
    [[nodiscard]] double filteredMbps() const override { return filteredMbps_; }

private:
    const CostModel& model_;
    ThresholdSettings settings_;
    double filteredMbps_;
    Decision decision_;
};

} // namespace splitscope
