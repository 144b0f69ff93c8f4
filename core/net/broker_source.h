#pragma once

#include "net/loop_source.h"

namespace splitscope {

/// Every gateway that publishes to a broker.
class BrokerSource final : public LoopSource {
public:
    explicit BrokerSource(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}

    [[nodiscard]] std::string name() const override { return endpoint_.url.text(); }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    Endpoint endpoint_;
};

} // namespace splitscope
