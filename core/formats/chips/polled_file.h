#pragma once

#include "formats/chips/chip_text.h"
#include "telemetry/source.h"

namespace splitscope {

inline constexpr TimeUs kChipPollPeriod = 2 * kSecond;
inline constexpr const char* kRockchipLoadPath = "/sys/kernel/debug/rknpu/load";

/// A file that holds only the present, such as the RK3588's NPU load. It is read afresh every kChipPollPeriod.
class PolledFile final : public Source {
public:
    PolledFile(std::string path, ChipTextOptions options) : path_(std::move(path)), options_(std::move(options)) {}

    [[nodiscard]] std::string name() const override { return path_; }
    [[nodiscard]] bool isLive() const override { return true; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    void poll(Sink& sink) const;

    std::string path_;
    ChipTextOptions options_;
};

/// Whether the kernel makes the file up at each read, so that following it means polling it.
[[nodiscard]] inline bool isPolled(std::string_view path) {
    return path.starts_with("/sys/");
}

/// Returns early once a stop is requested.
void sleepUntil(TimeUs steadyTime, const std::stop_token& stop);

} // namespace splitscope
