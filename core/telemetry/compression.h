#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace splitscope {

/// Whether these bytes start as a zstd frame does, which no JSON can.
[[nodiscard]] bool isCompressed(std::string_view bytes);

/// One zstd frame.
[[nodiscard]] std::string compress(std::string_view bytes, int level);

/// Throws an InputError for a damaged frame, or one that would grow past `maxBytes`.
[[nodiscard]] std::string decompress(std::string_view frame, std::size_t maxBytes);

/// The length of the frame that `bytes` starts with; nothing if it is not all there. Throws an InputError if damaged.
[[nodiscard]] std::optional<std::size_t> frameLength(std::string_view bytes);

} // namespace splitscope
