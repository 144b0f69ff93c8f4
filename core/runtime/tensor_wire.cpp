#include "runtime/tensor_wire.h"

#include "model/error.h"
#include "runtime/array.h"

#include <cstring>

namespace splitscope {
namespace {

constexpr std::size_t kMostControlBytes = 1'000'000;

std::size_t limitOf(Message type) {
    if (type == Message::Answer) {
        return kMostFrameBytes;
    }
    return type == Message::Part ? kMostPartBytes : kMostControlBytes;
}

} // namespace

std::string framed(Message type, std::string_view payload) {
    const auto length = static_cast<std::uint32_t>(payload.size());
    std::string bytes(1, static_cast<char>(type));
    return bytes.append(reinterpret_cast<const char*>(&length), sizeof length).append(payload);
}

std::string packPair(NumberPair numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

NumberPair unpackPair(std::string_view payload) {
    NumberPair numbers{};
    if (payload.size() != sizeof numbers) {
        throw InputError("a message has {} bytes where it needs {}", payload.size(), sizeof numbers);
    }
    std::memcpy(numbers.data(), payload.data(), sizeof numbers);
    return numbers;
}

void MessageReader::feed(std::string_view bytes, const std::function<void(Message, std::string_view)>& onMessage) {
    std::string_view rest = buffer_.append(bytes);
    while (rest.size() >= kMessageHeadBytes) {
        const auto type = static_cast<Message>(rest.front());
        std::uint32_t length = 0;
        std::memcpy(&length, rest.data() + 1, sizeof length);
        if (type < first_ || type > last_) {
            throw InputError("the other end does not speak splitscope-agent's protocol");
        }
        if (length > limitOf(type)) {
            throw InputError("a message of {} bytes is over the limit of {}", length, limitOf(type));
        }
        if (rest.size() < kMessageHeadBytes + length) {
            break;
        }
        onMessage(type, rest.substr(kMessageHeadBytes, length));
        rest.remove_prefix(kMessageHeadBytes + length);
    }
    buffer_.erase(0, buffer_.size() - rest.size());
}

} // namespace splitscope
