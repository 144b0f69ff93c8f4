#pragma once

#include "runtime/array.h"

namespace splitscope {

struct Encoded {
    /// Zstd, where a lossy codec was asked for and the numbers are not floats that it can hold.
    Codec codec;
    std::string bytes;
};

[[nodiscard]] Encoded encodeArray(const Array& array, Codec codec);

/// Fills an array whose type and shape are known. Throws an InputError if the bytes hold anything else.
void decodeArray(std::string_view bytes, Codec codec, const Array& into);

} // namespace splitscope
