#pragma once

#include "split/policies.h"
#include "telemetry/record.h"

namespace splitscope {

/// A command that has not reached its gateway by then is never carried out.
inline constexpr TimeUs kCommandLifetime = 10 * kSecond;
/// Long enough for the acknowledgement of one that arrived at the last moment.
inline constexpr TimeUs kCommandTimeout = kCommandLifetime + 3 * kSecond;

/// Everything about a gateway that commands change.
struct ControlState {
    std::shared_ptr<const Profile> profile;
    PolicySpec policy;
    std::optional<std::size_t> pin;

    [[nodiscard]] Steering steering() const { return {policy.name, policy.values(), pin}; }
    /// With the allowed codec that sends least.
    [[nodiscard]] std::optional<Plan> pinnedPlan(const CostModel& model) const;
    /// The edge layers of each cut that offloads and that is likely to be taken, for a runtime that prepares them.
    [[nodiscard]] std::vector<LayerSet> likelyCuts() const;
};

/// The state after any command but an undo. Throws an InputError that says why a gateway refuses it. Gateways and
/// previews both call this, so they agree.
[[nodiscard]] ControlState applied(ControlState state, const CommandRecord& command);

/// "pin split 4", "force edge-only".
[[nodiscard]] std::string describe(const CommandRecord& command);

} // namespace splitscope
