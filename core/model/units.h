#pragma once

#include <cmath>
#include <limits>
#include <string>

namespace splitscope {

/// A value that was not reported. It is drawn as a gap and printed as a dash, never as zero.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// 1 Mbps is 10^6 bit/s.
inline constexpr double kBytesPerMsPerMbps = 125.0;

[[nodiscard]] inline bool isMissing(double value) {
    return std::isnan(value);
}

[[nodiscard]] inline double valueOr(double value, double fallback) {
    return isMissing(value) ? fallback : value;
}

/// Missing only if they all are.
[[nodiscard]] inline double sumOfKnown(std::initializer_list<double> values) {
    double sum = kMissing;
    for (const double value : values) {
        sum = isMissing(value) ? sum : valueOr(sum, 0) + value;
    }
    return sum;
}

/// Three significant digits, but never fewer than the whole part has.
[[nodiscard]] std::string formatNumber(double value);
[[nodiscard]] std::string formatMs(double ms);
/// Roughly: "8 s", "3 min", "2 h", "5 days".
[[nodiscard]] std::string formatDuration(double seconds);
[[nodiscard]] std::string formatUs(double us);
[[nodiscard]] std::string formatPercent(double percent);
[[nodiscard]] std::string formatMbps(double mbps);
[[nodiscard]] std::string formatMj(double millijoules);
[[nodiscard]] std::string formatBytes(double bytes);

} // namespace splitscope
