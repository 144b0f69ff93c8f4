#pragma once

#include <string_view>

namespace splitscope {

/// The transmit rate in the output of `iw dev X link`, in Mbps; missing where the driver prints none. It is the radio's
/// rate, which real throughput stays well under.
[[nodiscard]] double radioRateMbps(std::string_view output);

} // namespace splitscope
