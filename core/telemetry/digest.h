#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace splitscope {

/// A fast hash of bytes that come in pieces. It notices edits, and is no defence against forgery.
class Digest {
public:
    Digest() { XXH3_64bits_reset(&state_); }

    void add(std::string_view bytes) { XXH3_64bits_update(&state_, bytes.data(), bytes.size()); }
    [[nodiscard]] std::uint64_t value() const { return XXH3_64bits_digest(&state_); }

private:
    XXH3_state_t state_{};
};

} // namespace splitscope
