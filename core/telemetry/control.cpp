#include "telemetry/control.h"

namespace splitscope {
namespace {

PolicySpec changed(const PolicySpec& before, const Steering& change) {
    before.requireKnown(change.settings);
    auto after = before.with(change.settings);
    after.name = change.policy.empty() ? before.name : change.policy;
    if (after.cost.keepInputLocal != before.cost.keepInputLocal ||
        after.cost.wholeModelOnly != before.cost.wholeModelOnly || after.cost.anyCut != before.cost.anyCut ||
        after.cost.edgeMemoryMb != before.cost.edgeMemoryMb) {
        throw InputError(
            "keep_input_local, whole_model_only, any_cut and edge_memory_mb are set on the gateway, not by command");
    }
    return after;
}

std::shared_ptr<const Profile> replacement(const Profile& running, Profile pushed) {
    // The gateway's own code cuts by position, so other layers would send it to the wrong place.
    if (!pushed.hasSameGraph(running)) {
        throw InputError("its layers differ from those of {}, which the gateway runs", running.model);
    }
    for (std::size_t layer = 0; layer < pushed.layers.size(); ++layer) {
        pushed.layers[layer].keepLocal = pushed.layers[layer].keepLocal || running.layers[layer].keepLocal;
    }
    return std::make_shared<const Profile>(std::move(pushed));
}

} // namespace

std::optional<Plan> ControlState::pinnedPlan(const CostModel& model) const {
    return pin ? std::optional(model.cut(model.withBestCodec(std::min(*pin, model.edgeOnly()))).plan()) : std::nullopt;
}

std::vector<LayerSet> ControlState::likelyCuts() const {
    constexpr double kSlowestMbps = 0.05;
    constexpr double kFastestMbps = 1000;
    const CostModel model(*profile, policy.cost);
    std::vector plans{pinnedPlan(model).value_or(Plan{model.edgeOnly()}),
                      makePolicy(policy, model)->onFrameStart(0).plan};
    for (const auto& range : policy.followsLink() ? model.ranges(0) : std::vector<BandwidthRange>()) {
        if (range.toMbps > kSlowestMbps && range.fromMbps < kFastestMbps) {
            plans.push_back(model.cut(range.id).plan());
        }
    }
    std::vector<LayerSet> cuts;
    for (const auto& plan : plans) {
        if (auto cut = plan.edgeLayers(model.edgeOnly());
            plan.split < model.edgeOnly() && std::ranges::count(cuts, cut) == 0) {
            cuts.push_back(std::move(cut));
        }
    }
    return cuts;
}

ControlState applied(ControlState state, const CommandRecord& command) {
    if (command.action == Action::Pin || command.action == Action::Release) {
        state.pin = command.action == Action::Pin ? command.steering.pin : std::nullopt;
    } else if (command.action == Action::Policy) {
        state.policy = changed(state.policy, command.steering);
    } else if (command.action == Action::Profile) {
        state.profile = replacement(*state.profile, *command.profile);
    }
    const CostModel model(*state.profile, state.policy.cost);
    static_cast<void>(makePolicy(state.policy, model));
    const auto plan = state.pinnedPlan(model);
    if (state.pin > model.edgeOnly() && state.pin != kEdgeOnly) {
        throw InputError("{} has only {} layers", state.profile->model, model.edgeOnly());
    }
    if (plan && !model.cut(model.idOf(*plan)).allowed()) {
        throw InputError("split {} is ruled out by {}", plan->split, model.cut(model.idOf(*plan)).broken.text());
    }
    return state;
}

std::string describe(const CommandRecord& command) {
    const auto& steering = command.steering;
    switch (command.action) {
    case Action::Pin:
        return steering.pin == kEdgeOnly ? "force edge-only" : fmt::format("pin split {}", steering.pin.value_or(0));
    case Action::Release:
        return "release the split";
    case Action::Profile:
        return "push a profile of " + command.profile->model;
    case Action::Undo:
        return "undo";
    case Action::Policy:
        break;
    }
    auto text = steering.policy.empty() ? "set" : "use " + steering.policy;
    for (const auto& [key, value] : steering.settings) {
        text += fmt::format(" {}={}", key, value);
    }
    return text;
}

} // namespace splitscope
