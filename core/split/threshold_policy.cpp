#include "split/threshold_policy.h"

#include <array>

namespace splitscope {

std::span<const Setting<ThresholdSettings>> ThresholdSettings::fields() {
    using S = ThresholdSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"filter_weight", &S::filterWeight, 0, 1, "Weight of the newest link sample"},
        {"initial_mbps", &S::initialMbps, 0, 1e7, "Where the filter starts"},
        {"initial_split_percent", &S::initialSplitPercent, 0, 100, "Share of the layers that start on the edge"},
        {"floor_mbps", &S::floorMbps, 0, 1e7, "Below this, run edge-only"},
        {"hysteresis_ms", &S::hysteresisMs, 0, 1e9, "Move only for a saving above this"},
    });
    return kFields;
}

ThresholdPolicy::ThresholdPolicy(const CostModel& model, const ThresholdSettings& settings,
                                 const std::optional<Decision>& inherited)
    : model_(model), settings_(settings),
      filteredMbps_(valueOr(inherited ? inherited->mbps : kMissing, settings.initialMbps)) {
    const auto initial =
        static_cast<std::size_t>(static_cast<double>(model.edgeOnly()) * settings.initialSplitPercent / 100);
    const auto id = inherited ? model.idOf(inherited->plan) : initial;
    decision_ = {model.cut(model.cut(id).allowed() ? id : model.refuge()).plan(), Cause::Commanded};
}

void ThresholdPolicy::onLinkSample(const LinkSample& sample) {
    if (isMissing(sample.mbps)) {
        return;
    }
    filteredMbps_ = settings_.filterWeight * sample.mbps + (1 - settings_.filterWeight) * filteredMbps_;
    if (filteredMbps_ * model_.settings().uplinkShare() < settings_.floorMbps) {
        decision_ = {model_.cut(model_.refuge()).plan(), Cause::BelowFloor, filteredMbps_};
        return;
    }
    const Link link{filteredMbps_, sample.rttMs};
    const auto best = model_.bestSplit(link);
    const auto current = model_.idOf(decision_.plan);
    const bool savesDeadline = !model_.meetsDeadline(current, link) && model_.meetsDeadline(best, link);
    if (savesDeadline || model_.plannedMs(best, link) < model_.plannedMs(current, link) - settings_.hysteresisMs) {
        decision_ = {model_.cut(best).plan(), Cause::Faster, filteredMbps_};
    }
}

} // namespace splitscope
