#include "split/policies.h"

#include <charconv>

namespace splitscope {
namespace {

std::size_t fixedSplit(std::string_view name, const CostModel& model) {
    if (name == "edge") {
        return model.edgeOnly();
    }
    if (name == "cloud") {
        return 0;
    }
    constexpr std::string_view kFixed = "fixed:";
    if (!name.starts_with(kFixed)) {
        throw InputError("there is no policy \"{}\" here; use threshold, edge, cloud or fixed:K, or in a replay "
                         "static or oracle",
                         name);
    }
    std::size_t split = 0;
    const auto [end, error] = std::from_chars(name.begin() + kFixed.size(), name.end(), split);
    if (error != std::errc() || end != name.end() || split > model.edgeOnly()) {
        throw InputError("policy {}: the split must be a whole number from 0 to {}", name, model.edgeOnly());
    }
    return split;
}

} // namespace

SettingValues PolicySpec::values() const {
    auto all = valuesOf(cost);
    all.merge(valuesOf(threshold));
    return all;
}

PolicySpec PolicySpec::with(const SettingValues& changes) const {
    return {name, withValues(cost, changes), withValues(threshold, changes)};
}

std::unique_ptr<Policy> makePolicy(const PolicySpec& spec, const CostModel& model,
                                   const std::optional<Decision>& inherited) {
    if (spec.name == "threshold") {
        return std::make_unique<ThresholdPolicy>(model, spec.threshold, inherited);
    }
    const auto split = fixedSplit(spec.name, model);
    if (!model.cut(split).allowed) {
        throw InputError("policy {}: split {} is ruled out by keep_input_local or whole_model_only", spec.name, split);
    }
    return std::make_unique<FixedPolicy>(Plan{split});
}

} // namespace splitscope
