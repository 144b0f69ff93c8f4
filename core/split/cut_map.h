#pragma once

#include "split/cancellation.h"
#include "split/what_if.h"

namespace splitscope {

/// Where one cut is the fastest. Its ends are the break-even bandwidths.
struct CutRange {
    double fromMbps;
    double toMbps;
    std::size_t split;
    std::string name;
    double uploadBytes;
};

[[nodiscard]] std::vector<CutRange> cutRanges(const Profile& profile, const CostModel& model, double rttMs);

/// What a map varies beside the bandwidth.
enum class MapAxis : std::uint8_t { EdgeSpeed, RoundTrip };

struct MapRow {
    double value;
    std::vector<CutRange> ranges;
};

/// The scenario at `rows` values of the axis, evenly spaced on a logarithmic scale. Short if it was cancelled.
[[nodiscard]] std::vector<MapRow> cutMap(const Scenario& scenario, MapAxis axis, int rows,
                                         const IsCancelled& isCancelled = {});

} // namespace splitscope
