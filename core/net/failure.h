#pragma once

#include "telemetry/time.h"

#include <string>

namespace splitscope {

inline constexpr TimeUs kConnectTimeout = 10 * kSecond;

/// What the system, OpenSSL or libmosquitto said, as something that an operator can act on.
[[nodiscard]] std::string plainFailure(const std::string& message);

} // namespace splitscope
