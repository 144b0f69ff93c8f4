#pragma once

#include "net/loop_source.h"

namespace splitscope {

/// Starts `splitscope-agent demo`, listens to it on a free port of loopback, and ends it with the session.
class InferenceDemoSource final : public LoopSource {
public:
    explicit InferenceDemoSource(std::string agentPath) : agentPath_(std::move(agentPath)) {}

    [[nodiscard]] std::string name() const override { return "inference demo"; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    std::string agentPath_;
};

} // namespace splitscope
