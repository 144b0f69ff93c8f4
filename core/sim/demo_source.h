#pragma once

#include "telemetry/source.h"

namespace splitscope {

/// The sample fleet in real time. It opens with a few minutes of past, so that no plot starts empty.
class DemoSource final : public Source {
public:
    [[nodiscard]] std::string name() const override { return "Demo fleet"; }
    [[nodiscard]] bool isLive() const override { return true; }
    void run(Sink& sink, const std::stop_token& stop) override;
};

} // namespace splitscope
