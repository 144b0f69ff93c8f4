#pragma once

#include "telemetry/time.h"

#include <utility>

namespace splitscope {

/// Waits between attempts to connect: short at first, then no more than two seconds.
class Backoff {
public:
    [[nodiscard]] TimeUs next() { return std::exchange(delay_, std::min(2 * delay_, 2 * kSecond)); }
    void reset() { *this = {}; }

private:
    TimeUs delay_ = 100 * kMillisecond;
};

} // namespace splitscope
