#pragma once

#include "telemetry/source.h"

namespace splitscope {

enum class Follow : std::uint8_t { No, Yes };

/// A file, plain or compressed, or a pipe, decoded on all cores. A followed file is read on as it grows, and again if
/// it is rotated.
class LogSource final : public Source {
public:
    explicit LogSource(std::string path, Follow follow = Follow::No) : path_(std::move(path)), follow_(follow) {}

    [[nodiscard]] std::string name() const override { return path_; }
    [[nodiscard]] bool isLive() const override { return follow_ == Follow::Yes; }
    [[nodiscard]] std::string path() const override { return path_; }
    void resume(const ReadPosition& position) override { from_ = position; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    std::string path_;
    Follow follow_;
    ReadPosition from_;
};

} // namespace splitscope
