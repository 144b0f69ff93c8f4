#pragma once

#include <string>
#include <string_view>

namespace splitscope {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Lower case without spaces or punctuation, so that "Edge latency (ms)" and "edge_latency_ms" compare equal.
[[nodiscard]] std::string keyword(std::string_view text);

/// Control characters become spaces, so that a name from a file or a gateway cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

} // namespace splitscope
