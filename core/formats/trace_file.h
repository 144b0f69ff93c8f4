#pragma once

#include "model/trace.h"

#include <string>
#include <string_view>

namespace splitscope {

/// Mahimahi (each line is a millisecond in which 1,500 bytes can pass), or two columns of seconds and Mbps.
[[nodiscard]] Trace traceFromText(std::string_view text);

[[nodiscard]] Trace readTrace(const std::string& path);

} // namespace splitscope
