#include "telemetry/time.h"

#include <chrono>

namespace splitscope {
namespace {

template <typename Clock>
TimeUs now() {
    return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now().time_since_epoch()).count();
}

} // namespace

TimeUs wallClock() {
    return now<std::chrono::system_clock>();
}

TimeUs steadyClock() {
    return now<std::chrono::steady_clock>();
}

} // namespace splitscope
