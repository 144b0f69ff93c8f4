#pragma once

#include "net/loop_source.h"

namespace splitscope {

/// The sample fleet in real time. It opens with a few minutes of past, so that no plot starts empty.
class DemoSource final : public LoopSource {
public:
    [[nodiscard]] std::string name() const override { return "Demo fleet"; }
    void run(Sink& sink, const std::stop_token& stop) override;
};

} // namespace splitscope
