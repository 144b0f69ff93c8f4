#pragma once

#include "net/event_loop.h"
#include "telemetry/session.h"

namespace splitscope {

/// The session's state now, in Prometheus's text format.
[[nodiscard]] std::string prometheusText(const SessionState& state);

/// Answers HTTP requests for /metrics on a thread of its own, so that a scrape holds up nothing else.
class MetricsServer {
public:
    /// The session must outlive it.
    MetricsServer(const Endpoint& endpoint, Session& session);

    [[nodiscard]] const Url& url() const { return url_; }

private:
    EventLoop loop_;
    Url url_;
    std::jthread thread_;
};

} // namespace splitscope
