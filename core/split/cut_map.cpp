#include "split/cut_map.h"

namespace splitscope {

std::vector<CutRange> cutRanges(const Profile& profile, const CostModel& model, double rttMs) {
    std::vector<CutRange> ranges;
    for (const auto& [fromMbps, toMbps, id] : model.ranges(rttMs)) {
        const auto& cut = model.cut(id);
        ranges.push_back({fromMbps, toMbps, cut.split, cutName(profile, cut), cut.uploadBytes});
    }
    return ranges;
}

std::vector<MapRow> cutMap(const Scenario& scenario, MapAxis axis, int rows, const IsCancelled& isCancelled) {
    const auto profile = profileOf(scenario);
    auto settings = scenario.settings;
    // Only the fastest cuts are drawn, so those for a deadline or for energy need not be searched for.
    settings.deadlineMs = settings.edgeWatts = 0;
    std::optional<CostModel> model;
    std::vector<MapRow> map;
    for (int row = 0; row < rows && !(isCancelled && isCancelled()); ++row) {
        const double fraction = row / (rows - 1.0);
        const bool isSpeed = axis == MapAxis::EdgeSpeed;
        const double value = isSpeed ? 0.1 * std::pow(100, fraction) : std::pow(1000, fraction);
        if (isSpeed || !model) {
            settings.edgeSpeed = isSpeed ? value : settings.edgeSpeed;
            model.emplace(*profile, settings, scenario.search);
        }
        map.push_back({value, cutRanges(*profile, *model, isSpeed ? scenario.link.rttMs : value)});
    }
    return map;
}

} // namespace splitscope
