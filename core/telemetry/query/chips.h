#pragma once

#include "telemetry/store/snapshot.h"
#include "vlfs/reward.h"

namespace splitscope {

/// Those that call for attention come first.
enum class InstanceState : std::uint8_t { Starved, Idle, Stale, Impossible, Unavailable, Working, NotYetSeen };
inline constexpr std::array kInstanceStateNames{"starved",       "idle",    "stale",       "impossible",
                                                "not available", "working", "not yet seen"};

/// An instance is idle once it has stayed under this for kIdleWindow.
inline constexpr double kIdlePercent = 5;
inline constexpr TimeUs kIdleWindow = 10 * kSecond;

/// An instance at one moment.
struct InstanceStatus {
    std::shared_ptr<const InstanceData> instance;
    InstanceState state = InstanceState::NotYetSeen;
    /// Missing if the instance was silent.
    double utilizationPercent = kMissing;
    double waitUs = kMissing;
    double impossiblePercent = kMissing;

    /// The chip's name, and the instance's unless it is the whole chip.
    [[nodiscard]] std::string label() const;
    /// The state in words, with an impossible value.
    [[nodiscard]] std::string stateText() const;
};

/// Those that ever report, by chip and then by instance.
[[nodiscard]] std::vector<InstanceStatus> instancesAt(const Snapshot& snapshot, TimeUs time, const AlertRules& rules);
/// What is made up or assumed in their readings, each said once.
[[nodiscard]] std::vector<std::string> caveatsOf(const std::vector<InstanceStatus>& instances);

struct InstanceRow : InstanceStatus {
    std::vector<Bin> bins;
};

struct TimedReward {
    TimeUs time;
    Reward reward;
};

struct ChipsRequest {
    TimeRange range;
    TimeUs cursor = 0;
    int binCount = 1;
    /// For the reward.
    std::string chip;
    AlertRules rules;
    /// The rows are a window on the instances in this state, or on all, so their cost does not grow with the fleet.
    std::optional<InstanceState> only;
    std::size_t firstRow = 0;
    std::size_t mostRows = 1;
    /// The chip and the name of an instance to move the window to.
    std::optional<std::pair<std::string, std::string>> reveal;
};

struct ChipsData {
    TimeRange range;
    /// At the cursor.
    std::vector<InstanceStatus> instances;
    std::vector<std::string> caveats;
    /// The window, where it starts, and how many rows there are to move it over.
    std::vector<InstanceRow> rows;
    std::size_t firstRow = 0;
    std::size_t rowCount = 0;
    /// The chip that the reward is for: the one asked for, or else the first.
    std::string chip;
    /// Its instances. The whole chip counts as one only if it has no others.
    std::vector<std::string> rewardInstances;
    /// At the cursor, with an entry for each of those.
    RewardInput rewardInput;
    /// The reward as it stood at evenly spaced moments.
    std::vector<TimedReward> rewards;
};

[[nodiscard]] ChipsData chipsAt(const Snapshot& snapshot, const ChipsRequest& request);

} // namespace splitscope
