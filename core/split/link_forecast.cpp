#include "split/link_forecast.h"

#include <algorithm>
#include <utility>

namespace splitscope {
namespace {

/// The mean distance of a logistic variable from its middle, in spreads: 2 ln 2.
constexpr double kMeanError = 1.386;
/// One outage must not pass for a link that is always wild.
constexpr double kLargestError = 1.5;
constexpr double kSpreadSamples = 5;
constexpr double kUsualMemoryMs = 30'000;
constexpr double kCollapse = 10;
constexpr double kSteadyError = 0.25;
/// A few packets a second still get through many outages.
constexpr double kTrickleMbps = 0.05;

} // namespace

void LinkForecast::add(double timeMs, double mbps) {
    const double sinceMs = timeMs - std::exchange(lastMs_, timeMs);
    if (isMissing(sinceMs)) {
        usualMbps_ = mbps_ = mbps;
        return;
    }
    const double error = std::abs(std::log((mbps + kDeadMbps) / (mbps_ + kDeadMbps)));
    hasCollapsed_ = error < kSteadyError && mbps > kTrickleMbps && mbps * kCollapse < usualMbps_;
    usualMbps_ += (mbps - usualMbps_) * std::max(sinceMs, 0.0) / (std::max(sinceMs, 0.0) + kUsualMemoryMs);
    spread_ += (std::min(error, kLargestError) / kMeanError - spread_) / kSpreadSamples;
    mbps_ -= (mbps - mbps_) * std::expm1(-std::max(sinceMs, 1.0) / memoryMs_);
    // Or an outage would read as ever smaller rates, and its predictions as ever larger times.
    mbps_ = mbps_ < kDeadMbps / 100 ? 0 : mbps_;
}

} // namespace splitscope
