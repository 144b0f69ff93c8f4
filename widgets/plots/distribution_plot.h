#pragma once

#include "plots/plot.h"
#include "telemetry/store/histogram.h"

namespace splitscope {

/// Two runs' latencies against the share of their frames that were at most as slow.
class DistributionPlot final : public Plot {
public:
    static constexpr std::array<Ink, 2> kInks{&Theme::accent, &Theme::cut};

    DistributionPlot();

    void present(const std::array<Histogram, 2>& runs);
    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    std::array<Histogram, 2> runs_;
};

} // namespace splitscope
