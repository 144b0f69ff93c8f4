#pragma once

#include "telemetry/source.h"

#include <functional>

namespace splitscope {

/// The messages that keep records flowing. They are never stored.

/// Asks a listening console or recorder for its records.
inline constexpr std::string_view kWatchLine = R"({"type":"watch"})";
/// Answers each compressed message on a direct connection.
inline constexpr std::string_view kReceivedLine = R"({"type":"received"})";

struct GatewayStatus {
    std::string gateway;
    std::string boot;
    bool online = true;
    /// The gateway's clock as it sent this.
    TimeUs time = 0;
    TimeUs uptime = 0;
    /// What it has sent and can send again, oldest first.
    std::vector<SeqRange> sent;
    /// How many of those, at the end, it has begun since it started.
    std::size_t ownRanges = 0;
};

struct ResendRequest {
    std::vector<SeqRange> ranges;
    bool wantsStatus = false;
};

[[nodiscard]] std::string encode(const GatewayStatus& status);
[[nodiscard]] std::string encode(const ResendRequest& request);
/// Nothing for any other line.
[[nodiscard]] std::optional<GatewayStatus> decodeStatus(std::string_view line);
[[nodiscard]] std::optional<ResendRequest> decodeResend(std::string_view line);

/// Cuts a connection's bytes into messages, each a line without its end or a zstd frame.
class MessageSplitter {
public:
    /// Throws an InputError for a damaged frame or a message over the limit.
    void feed(std::string_view bytes, const std::function<void(std::string_view)>& onMessage);
    /// What has come of a message that has not ended.
    [[nodiscard]] std::string_view unfinished() const { return buffer_; }

private:
    std::string buffer_;
    /// No line ends before this.
    std::size_t searched_ = 0;
};

} // namespace splitscope
