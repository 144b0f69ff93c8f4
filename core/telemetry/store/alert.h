#pragma once

#include "telemetry/record.h"
#include "telemetry/store/history.h"

namespace splitscope {

struct AlertRules {
    double holdSeconds = 5;
    double deadlineMs = 1000;
    double staleSeconds = 10;
    double flapsInAMinute = 10;
    double driftPercent = 25;
    double driftHoldSeconds = 30;
    double starvedWaitUs = 500;

    [[nodiscard]] static std::span<const Setting<AlertRules>> fields();
    /// Never without a wait, since a starved instance then looks like one with nothing to do.
    [[nodiscard]] bool isStarved(double utilizationPercent, double waitUs) const;
};

struct Alert {
    static constexpr TimeUs kOpen = std::numeric_limits<TimeUs>::max();

    /// When the trouble began, which with the kind and the subject names the alert.
    TimeUs start = 0;
    /// When it had lasted for its hold time.
    TimeUs raised = 0;
    TimeUs end = kOpen;
    /// The most extreme figure, in the kind's unit.
    double worst = kMissing;
};

/// The alerts of one kind about one subject. They never overlap.
struct AlertTrack {
    /// By their ends.
    History<Alert> past;
    std::optional<Alert> open;
};

/// By kind, and by the stream or instance that they are about.
using AlertTracks = std::map<std::pair<AlertKind, std::string>, AlertTrack>;

} // namespace splitscope
