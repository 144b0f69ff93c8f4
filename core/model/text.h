#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace splitscope {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Lower case without spaces or punctuation, so that "Edge latency (ms)" and "edge_latency_ms" compare equal.
[[nodiscard]] std::string keyword(std::string_view text);

/// Control characters become spaces, so that a name from a file or a gateway cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Every byte that means something in a path or an MQTT topic becomes %XX, so that a name stays one plain part.
[[nodiscard]] std::string escapedName(std::string_view name);

/// "a", "a and b", "a, b and c".
[[nodiscard]] std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// Takes the first line off `text`, and returns it without its end.
std::string_view takeLine(std::string_view& text, char end = '\n');

/// The same for the same text, in every run and release. It is not proof against tampering.
[[nodiscard]] std::string fingerprint(std::string_view text);

/// Hexadecimal digits that no other call, here or on another machine, will give.
[[nodiscard]] std::string randomId();

[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

} // namespace splitscope
