#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace splitscope {

inline constexpr std::uint16_t kDefaultPort = 7460;

enum class Scheme : std::uint8_t { Tcp, Tls, Mqtt, Mqtts };

/// Throws an InputError, which does not repeat the address, if it holds a user or a password.
void refuseSecretsIn(std::string_view address);

struct Url {
    Scheme scheme = Scheme::Tcp;
    std::string host = "127.0.0.1";
    std::uint16_t port = kDefaultPort;

    /// SCHEME://HOST:PORT. The scheme and the port may be left out; an IPv6 host goes in brackets. Beyond loopback,
    /// only the schemes with TLS are accepted.
    [[nodiscard]] static Url parse(std::string_view text, std::uint16_t directPort = kDefaultPort);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] bool usesTls() const { return scheme == Scheme::Tls || scheme == Scheme::Mqtts; }
    [[nodiscard]] bool usesBroker() const { return scheme == Scheme::Mqtt || scheme == Scheme::Mqtts; }
};

} // namespace splitscope
