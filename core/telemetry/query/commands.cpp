#include "telemetry/query/commands.h"

#include "model/text.h"
#include "telemetry/query/stream_status.h"

namespace splitscope {
namespace {

ControlState stateOf(std::shared_ptr<const Profile> profile, const Steering& steering) {
    return {std::move(profile), PolicySpec{steering.policy}.with(steering.settings), steering.pin};
}

/// Where the policy would go if the link stayed as it is.
Outlook settled(const ControlState& state, std::optional<std::size_t> split, Link link) {
    const CostModel model(*state.profile, state.policy.cost);
    std::size_t id = 0;
    if (state.pin > model.edgeOnly() && state.pin != kEdgeOnly) {
        return {state.pin};
    }
    if (const auto plan = state.pinnedPlan(model)) {
        id = model.idOf(*plan);
    } else if (!isMissing(link.mbps) || !state.policy.followsLink()) {
        const auto policy = makePolicy(
            state.policy, model, Decision{{std::min(split.value_or(0), model.edgeOnly())}, Cause::Fixed, link.mbps});
        policy->onLinkSample({0, link.mbps, link.rttMs});
        id = model.idOf(policy->onFrameStart(0).plan);
    } else {
        return {};
    }
    const bool known = !isMissing(link.mbps) || id == model.edgeOnly();
    return {model.cut(id).split, known ? model.latency(id, link).totalMs() : kMissing};
}

} // namespace

std::string CommandPreview::text(const Outlook& outlook) const {
    if (!outlook.split) {
        return "–";
    }
    const auto name = splitName(profile.get(), *outlook.split);
    return isMissing(outlook.ms) ? name : fmt::format("{} ({})", name, formatMs(outlook.ms));
}

CommandPreview previewCommand(const Snapshot& snapshot, const std::string& gateway, const CommandRecord& command,
                              TimeUs now) {
    const auto view = snapshot.find({gateway});
    const auto status = streamStatus({gateway}, view, now);
    const auto& hello = view.gateway->hello();
    const bool isUndo = command.action == Action::Undo;
    CommandPreview preview{
        gateway, isUndo ? "undo: " + hello.undoText : describe(command), status.profile, {status.split}};
    try {
        if (view.gateway->name.empty()) {
            throw InputError("no gateway of this name has been heard");
        }
        if (!hello.controllable || !status.profile) {
            throw InputError("it does not run the gateway library, so it takes no commands");
        }
        const Link link{status.uplinkMbps, valueOr(status.rttMs, 0)};
        const auto state = stateOf(status.profile, hello.steering);
        preview.before =
            settled({state.profile, state.policy, status.split ? status.split : state.pin}, status.split, link);
        if (isUndo && hello.undoId.empty()) {
            throw InputError("there is nothing to undo");
        }
        const auto after = isUndo ? stateOf(status.profile, hello.afterUndo) : applied(state, command);
        preview.after = settled(after, status.split, link);
        // The profile that an undo would bring back is known only to the gateway.
        if (isUndo && hello.undoText.starts_with("push")) {
            preview.after = {};
        }
    } catch (const InputError& error) {
        preview.objection = error.what();
    }
    return preview;
}

Record addressCommand(const Snapshot& snapshot, const std::string& gateway, CommandRecord command) {
    const auto& data = *snapshot.find({gateway}).gateway;
    const TimeUs now = wallClock();
    const auto presence = data.presence.valueAt(std::numeric_limits<TimeUs>::max());
    command.id = randomId();
    command.expires = std::max<TimeUs>(0, now + kCommandLifetime + (presence ? presence->skew : 0));
    command.undoes = command.action == Action::Undo ? data.hello().undoId : std::string();
    return {now, gateway, std::move(command)};
}

Fate fateOf(const Activity& command, TimeUs sentAt, TimeUs now) {
    if (command.kind == Activity::Kind::CommandSent) {
        return now - sentAt > kCommandTimeout ? Fate::TimedOut : Fate::Waiting;
    }
    return command.kind == Activity::Kind::CommandDone ? Fate::Done : Fate::Refused;
}

std::pair<Fate, std::string> fateOf(const Snapshot& snapshot, const Record& command, TimeUs now) {
    const auto& activity = snapshot.find({command.gateway}).stream->activity;
    for (auto index = activity.countUpTo(command.time - 1); index < activity.countUpTo(command.time); ++index) {
        if (const auto entry = *activity[index].value; entry.key == std::get<CommandRecord>(command.body).id) {
            return {fateOf(entry, command.time, now), entry.kind == Activity::Kind::CommandRefused ? entry.text : ""};
        }
    }
    return {fateOf(Activity{Activity::Kind::CommandSent}, command.time, now), ""};
}

const char* fateName(Fate fate) {
    constexpr std::array kNames{"waiting", "acknowledged", "refused", "timed out"};
    return kNames[static_cast<std::size_t>(fate)];
}

} // namespace splitscope
