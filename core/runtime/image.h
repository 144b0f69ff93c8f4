#pragma once

#include "runtime/frame.h"

namespace splitscope {

/// Throws an InputError for a side under 1, or over 100 million pixels.
[[nodiscard]] std::size_t pixelBytes(std::int64_t width, std::int64_t height);

/// A JPEG or PNG file as a frame of pixels. Throws an InputError.
[[nodiscard]] Frame decodeImage(std::string_view bytes);

/// Coloured shapes that drift with `number`, for the demo and the tests.
[[nodiscard]] Frame drawPicture(std::int64_t width, std::int64_t height, std::uint64_t number);

} // namespace splitscope
