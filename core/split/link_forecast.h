#pragma once

#include "model/units.h"

namespace splitscope {

/// Below this a link is as good as dead, and ratios between such rates say nothing.
inline constexpr double kDeadMbps = 0.01;

/// What the uplink may carry next. The logarithm of the rate is taken to be logistic, around a level that follows the
/// samples, and with a spread that is learnt from how wrong that level has lately been.
class LinkForecast {
public:
    /// The first sample replaces `mbps`.
    LinkForecast(double mbps, double memoryMs) : mbps_(mbps), memoryMs_(memoryMs) {}

    void add(double timeMs, double mbps);

    [[nodiscard]] double mbps() const { return mbps_; }
    /// The odds are `odds` to 1 against the link being more than this many times slower than forecast.
    [[nodiscard]] double slowdownAt(double odds) const { return std::pow(odds, spread_); }

    /// Whether it has fallen far below its usual rate and holds steady there, as a throttled link does. A fade jumps
    /// about, and an outage carries next to nothing.
    [[nodiscard]] bool hasCollapsed() const { return hasCollapsed_; }

private:
    double mbps_;
    double memoryMs_;
    double spread_ = 0.3;
    double lastMs_ = kMissing;
    double usualMbps_ = 0;
    bool hasCollapsed_ = false;
};

} // namespace splitscope
