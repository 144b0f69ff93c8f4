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
    bool anyCut = false;
    double maxError = 0;
    bool keepInputLocal = false;
    /// These three are 0 for no limit.
    double edgeMemoryMb = 0;
    double deadlineMs = 0;
    double dataBudgetMb = 0;
    double frameRate = 1;
    double edgeWatts = 0;
    double radioWatts = 0;
    double idleWatts = 0;

    [[nodiscard]] static std::span<const Setting<CostSettings>> fields();
    [[nodiscard]] double uplinkShare() const { return streamWeight / (streamWeight + otherStreamsWeight); }
    [[nodiscard]] double overhead() const { return 1 + overheadPercent / 100; }
    [[nodiscard]] double worstFactor() const { return 1 + marginPercent / 100; }
    [[nodiscard]] bool statesPowers() const { return edgeWatts > 0 && radioWatts > 0; }
    [[nodiscard]] double downloadMs(double bytes) const;
    [[nodiscard]] double mbPerDay(double frameBytes) const { return frameBytes * frameRate * 86'400 / 1e6; }
    bool operator==(const CostSettings&) const = default;
};

} // namespace splitscope
