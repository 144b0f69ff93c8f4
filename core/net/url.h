#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace splitscope {

inline constexpr std::uint16_t kDefaultPort = 7460;

struct Url {
    std::string host = "127.0.0.1";
    std::uint16_t port = kDefaultPort;

    /// tcp://HOST:PORT. The scheme and the port may be left out; an IPv6 host goes in brackets.
    [[nodiscard]] static Url parse(std::string_view text);
    [[nodiscard]] std::string text() const;
};

} // namespace splitscope
