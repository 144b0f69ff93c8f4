#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace splitscope {

/// Microseconds: since 1970 for a moment, or a length of time.
using TimeUs = std::int64_t;

inline constexpr TimeUs kMillisecond = 1000;
inline constexpr TimeUs kSecond = 1000 * kMillisecond;
inline constexpr TimeUs kMinute = 60 * kSecond;

/// Both ends belong to it. It is empty until it includes something.
struct TimeRange {
    TimeUs start = std::numeric_limits<TimeUs>::max();
    TimeUs end = std::numeric_limits<TimeUs>::min();

    [[nodiscard]] bool empty() const { return end < start; }
    [[nodiscard]] TimeUs length() const { return empty() ? 0 : end - start; }
    [[nodiscard]] bool contains(TimeUs time) const { return start <= time && time <= end; }
    [[nodiscard]] bool contains(TimeRange other) const { return start <= other.start && other.end <= end; }
    [[nodiscard]] bool overlaps(TimeRange other) const { return start <= other.end && other.start <= end; }

    void include(TimeRange other) {
        start = std::min(start, other.start);
        end = std::max(end, other.end);
    }
    bool operator==(const TimeRange&) const = default;
};

[[nodiscard]] inline TimeUs fromSeconds(double seconds) {
    return std::llround(seconds * kSecond);
}

[[nodiscard]] inline TimeUs fromMs(double ms) {
    return std::llround(ms * kMillisecond);
}

[[nodiscard]] inline double toSeconds(TimeUs time) {
    return static_cast<double>(time) / kSecond;
}

[[nodiscard]] inline double toMs(TimeUs time) {
    return static_cast<double>(time) / kMillisecond;
}

[[nodiscard]] TimeUs wallClock();
/// Never jumps; only differences mean anything.
[[nodiscard]] TimeUs steadyClock();

} // namespace splitscope
