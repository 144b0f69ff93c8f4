#pragma once

#include "net/url.h"
#include "telemetry/source.h"

namespace splitscope {

/// Reads records from a server, and dials again for as long as it runs.
class TcpSource final : public Source {
public:
    explicit TcpSource(Url url) : url_(std::move(url)) {}

    [[nodiscard]] std::string name() const override { return url_.text(); }
    [[nodiscard]] bool isLive() const override { return true; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    Url url_;
};

} // namespace splitscope
