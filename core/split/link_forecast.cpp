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

} // namespace

void LinkForecast::add(double timeMs, double mbps) {
    const double sinceMs = timeMs - std::exchange(lastMs_, timeMs);
    if (isMissing(sinceMs)) {
        mbps_ = mbps;
        return;
    }
    const double error = std::abs(std::log((mbps + kDeadMbps) / (mbps_ + kDeadMbps)));
    spread_ += (std::min(error, kLargestError) / kMeanError - spread_) / kSpreadSamples;
    mbps_ -= (mbps - mbps_) * std::expm1(-std::max(sinceMs, 1.0) / memoryMs_);
}

} // namespace splitscope
