#pragma once

#include <string>

namespace splitscope {

inline constexpr std::size_t kMaxTextFileBytes = std::size_t{256} << 20;

/// The whole of a UTF-8 file. Throws an InputError that names the path.
[[nodiscard]] std::string readTextFile(const std::string& path);

} // namespace splitscope
