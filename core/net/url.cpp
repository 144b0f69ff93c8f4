#include "net/url.h"

#include "model/error.h"
#include "model/text.h"

#include <charconv>

namespace splitscope {

Url Url::parse(std::string_view text) {
    auto rest = trimmed(text);
    const auto refuse = [&](const char* why) {
        return InputError("\"{}\" {}; write it as {}", text, why, Url().text());
    };
    if (const auto end = rest.find("://"); end != std::string_view::npos) {
        if (keyword(rest.substr(0, end)) != "tcp") {
            throw refuse("is not a tcp:// address");
        }
        rest.remove_prefix(end + 3);
    }
    rest.remove_suffix(rest.ends_with('/') ? 1 : 0);

    Url url;
    if (const auto colon = rest.rfind(':'); colon != std::string_view::npos && !rest.ends_with(']')) {
        const auto [end, error] = std::from_chars(rest.begin() + colon + 1, rest.end(), url.port);
        if (error != std::errc() || end != rest.end()) {
            throw refuse("has no port from 0 to 65535 after the colon");
        }
        rest = rest.substr(0, colon);
    }
    const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
    url.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
    if (url.host.empty() || url.host.find_first_of(bracketed ? " /@" : " /@:") != std::string::npos) {
        throw refuse("has no valid host");
    }
    return url;
}

std::string Url::text() const {
    return host.find(':') == std::string::npos ? fmt::format("tcp://{}:{}", host, port)
                                               : fmt::format("tcp://[{}]:{}", host, port);
}

} // namespace splitscope
