#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace splitscope {

/// Whether these bytes start as a zstd frame does, which no JSON can.
[[nodiscard]] bool isCompressed(std::string_view bytes);

/// One zstd frame.
[[nodiscard]] std::string compress(std::string_view bytes, int level);

/// Throws an InputError for a damaged frame, or one that would grow past `maxBytes`.
[[nodiscard]] std::string decompress(std::string_view frame, std::size_t maxBytes);

/// The length of the frame that `bytes` starts with; nothing if it is not all there. Throws an InputError if damaged.
[[nodiscard]] std::optional<std::size_t> frameLength(std::string_view bytes);

/// Unpacks a file of zstd frames a block at a time.
class Decompressor {
public:
    /// `name` is for messages.
    explicit Decompressor(std::string name);
    ~Decompressor();

    /// The bytes must last until next() comes back empty.
    void feed(std::string_view bytes);
    /// Empty once it needs more. Throws an InputError for data that grows beyond all reason.
    [[nodiscard]] std::string_view next();
    /// What is wrong with the data so far, if it were to end here.
    [[nodiscard]] const std::string& damage() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace splitscope
