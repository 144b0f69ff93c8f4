#pragma once

#include "telemetry/query/stream_status.h"

namespace splitscope {

struct FleetRow {
    StreamStatus status;
    /// The slowest frame in each slice of the recent window; missing where there was none.
    std::vector<double> sparklineMs;
};

/// A row for each stream, and for each gateway that has yet to name one.
[[nodiscard]] std::vector<FleetRow> fleetAt(const Snapshot& snapshot, TimeUs time);

struct FleetTotals {
    std::size_t reporting = 0;
    /// Those that are down too.
    std::size_t stale = 0;
    std::size_t weakLinks = 0;
    std::size_t migrations = 0;
    /// The row with the highest p99, if any has one.
    const StreamStatus* slowest = nullptr;
};

[[nodiscard]] FleetTotals fleetTotals(const std::vector<FleetRow>& rows);

} // namespace splitscope
