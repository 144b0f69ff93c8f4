#include "cli/scenario_options.h"

namespace splitscope {

void ScenarioOptions::declare(Command& command) {
    profile.declare(command, "profile");
    command.require("profile");
    profile.declarePrivacy(command);
    command.number("--rtt", rttMs, 0, 1e6, "Round trip in ms [0]");
    command.flag("--layer-order", layerOrder, "Only the cuts that run the first layers on the edge");
    command.settings<CostSettings>(settings, "Cost model");
}

SavedScenario ScenarioOptions::read() const {
    auto saved = profile.readScenario();
    auto& scenario = saved.scenario;
    scenario.settings = withValues(scenario.settings, settings);
    scenario.link.rttMs = rttMs.value_or(valueOr(scenario.link.rttMs, 0));
    scenario.search = layerOrder ? CutSearch::LayerOrder : scenario.search;
    return saved;
}

} // namespace splitscope
