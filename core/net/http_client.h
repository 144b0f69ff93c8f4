#pragma once

#include "net/credentials.h"
#include "telemetry/time.h"

#include <memory>
#include <stop_token>

namespace splitscope {

inline constexpr std::size_t kMaxHttpBytes = std::size_t{64} << 20;

/// An http:// or https:// address.
struct HttpUrl {
    /// The scheme, the host and any port.
    std::string origin;
    /// HOST:PORT, as Prometheus names a target.
    std::string host;
    /// Empty for the root.
    std::string path;
    std::string query;

    /// Whether the text starts with one of the two schemes.
    [[nodiscard]] static bool matches(std::string_view text);
    /// Throws an InputError, also if it holds a user or a password.
    [[nodiscard]] static HttpUrl parse(std::string_view text);
    /// Without the query, which is kept out of messages and logs.
    [[nodiscard]] std::string text() const { return origin + path; }
};

[[nodiscard]] std::string percentEncoded(std::string_view text);

struct HttpAnswer {
    long status = 0;
    std::string body;
};

/// Fetches pages over a connection that it keeps. It follows no redirect, uses no proxy and sends no password.
class HttpClient {
public:
    /// With no authority in `credentials`, the system's are trusted.
    explicit HttpClient(const Credentials& credentials);
    ~HttpClient();

    /// Throws an InputError with the cause if no whole answer comes in time, if it is over kMaxHttpBytes once
    /// decompressed, or on a stop.
    [[nodiscard]] HttpAnswer get(const std::string& url, TimeUs timeout, const std::stop_token& stop);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace splitscope
