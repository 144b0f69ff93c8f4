#pragma once

#include <cstdint>
#include <string>

namespace splitscope {

enum class Folder : std::uint8_t { Cache, State, Data };

/// Splitscope's own folder of that kind, by the XDG rules. It may not exist yet.
[[nodiscard]] std::string userFolder(Folder kind);

/// A new one is for its owner alone. Throws an InputError.
void makeFolder(const std::string& path);

} // namespace splitscope
