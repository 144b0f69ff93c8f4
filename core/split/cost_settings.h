#pragma once

#include "model/settings.h"

namespace splitscope {

/// Everything but the link that moves a cut's latency. The defaults leave the profile's figures as they are.
struct CostSettings {
    double edgeSpeed = 1;
    double cloudSpeed = 1;
    double overheadPercent = 0;
    double codecRatio = 1;
    double codecMs = 0;
    double downloadMbps = 0;
    double streamWeight = 1;
    double otherStreamsWeight = 0;
    double marginPercent = 20;
    bool planWorstCase = false;
    bool wholeModelOnly = false;
    bool keepInputLocal = false;

    [[nodiscard]] static std::span<const Setting<CostSettings>> fields();
    [[nodiscard]] double uplinkShare() const { return streamWeight / (streamWeight + otherStreamsWeight); }
    bool operator==(const CostSettings&) const = default;
};

} // namespace splitscope
