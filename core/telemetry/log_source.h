#pragma once

#include "telemetry/source.h"

namespace splitscope {

/// A log file, read once from start to end.
class LogSource final : public Source {
public:
    explicit LogSource(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] std::string name() const override { return path_; }
    [[nodiscard]] bool isLive() const override { return false; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    std::string path_;
};

} // namespace splitscope
