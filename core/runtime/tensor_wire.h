#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace splitscope {

inline constexpr std::uint16_t kCloudPort = 7470;
inline constexpr int kWireVersion = 1;
inline constexpr std::size_t kMessageHeadBytes = 5;
inline constexpr std::size_t kMostPartBytes = 65'536;
/// The number of a request whose bytes only measure the link.
inline constexpr std::uint64_t kProbe = 0;
/// That one gateway may ask its cloud to hold ready.
inline constexpr std::size_t kMostCuts = 64;

/// On the connection between a gateway and its cloud. docs/protocol.md says what each holds.
enum class Message : std::uint8_t { Hello = 1, Prepare, Begin, Part, Cancel, Refusal, Ready, Ack, Answer };

/// One byte for the type, four for the length, and the payload.
[[nodiscard]] std::string framed(Message type, std::string_view payload = {});

using NumberPair = std::array<std::uint64_t, 2>;
[[nodiscard]] std::string packPair(NumberPair numbers);
/// Throws an InputError.
[[nodiscard]] NumberPair unpackPair(std::string_view payload);

/// Cuts a connection's bytes into messages. It holds no more than has really come.
class MessageReader {
public:
    /// Those from `first` to `last` are what the other end may send.
    MessageReader(Message first, Message last) : first_(first), last_(last) {}

    /// Throws an InputError for another type, or a length over that type's limit.
    void feed(std::string_view bytes, const std::function<void(Message, std::string_view)>& onMessage);

private:
    Message first_;
    Message last_;
    std::string buffer_;
};

} // namespace splitscope
