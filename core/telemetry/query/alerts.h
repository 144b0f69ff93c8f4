#pragma once

#include "telemetry/store/snapshot.h"

namespace splitscope {

/// From the most to the least pressing.
enum class AlertState : std::uint8_t { Firing, Acknowledged, Silenced, Ended };

struct AlertRow {
    std::string gateway;
    AlertKind kind;
    std::string subject;
    Alert alert;
    AlertState state = AlertState::Firing;

    /// "Deadline missed: up to 2400 ms".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] StreamId stream() const;
    [[nodiscard]] Record acknowledgement() const;
    /// For this gateway and kind.
    [[nodiscard]] Record silence(TimeUs from, TimeUs duration) const;
};

/// Those that were up at some time in `range`, in their state at its end: the most pressing first, then the newest. Of
/// each track it takes the latest `mostOfATrack`.
[[nodiscard]] std::vector<AlertRow> alertsIn(const Snapshot& snapshot, TimeRange range, std::size_t mostOfATrack);

/// When the gateway had any alert up, at about a pixel's resolution.
[[nodiscard]] std::vector<TimeRange> alertSpans(const GatewayData& gateway, TimeRange range, TimeUs now, int pixels);

[[nodiscard]] const char* alertStateName(AlertState state);

} // namespace splitscope
