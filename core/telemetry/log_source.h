#pragma once

#include "telemetry/source.h"

namespace splitscope {

enum class Follow : std::uint8_t { No, Yes };

/// A file or a pipe, read to its end. A followed file is read on as it grows, and again if it is rotated.
class LogSource final : public Source {
public:
    explicit LogSource(std::string path, Follow follow = Follow::No) : path_(std::move(path)), follow_(follow) {}

    [[nodiscard]] std::string name() const override { return path_; }
    [[nodiscard]] bool isLive() const override { return follow_ == Follow::Yes; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    std::string path_;
    Follow follow_;
};

} // namespace splitscope
