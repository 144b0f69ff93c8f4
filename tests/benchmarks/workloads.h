#pragma once

#include "telemetry/source.h"

#include <random>

namespace splitscope::test {

/// Seeded anew for each run, so that nothing can be tuned to the inputs.
[[nodiscard]] std::mt19937_64& freshRandom();

/// A chain whose tensors shrink unevenly with depth, as a real network's do.
[[nodiscard]] Profile randomProfile(std::size_t layers);

/// One noisy gateway at 30 frames a second, with a link sample each second and a migration about every 20.
class NoisySource final : public Source {
public:
    explicit NoisySource(std::size_t frames) : frames_(frames) {}

    [[nodiscard]] std::string name() const override { return "noise"; }
    [[nodiscard]] bool isLive() const override { return false; }
    void run(Sink& sink, const std::stop_token& stop) override;

private:
    std::size_t frames_;
};

/// The same as a file.
[[nodiscard]] std::string noisyLog(std::size_t frames);

} // namespace splitscope::test
