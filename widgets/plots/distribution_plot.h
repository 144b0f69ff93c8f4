#pragma once

#include "plots/plot.h"
#include "telemetry/store/histogram.h"

namespace splitscope {

/// Two runs' latencies against the share of their frames that were at most as slow.
class DistributionPlot final : public Plot {
public:
    static constexpr std::array<Ink, 2> kInks{&Theme::accent, &Theme::cut};

    DistributionPlot(std::array<QString, 2> names, const QString& placeholder);

    void present(const std::array<Histogram, 2>& runs);
    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    std::array<QString, 2> names_;
    std::array<Histogram, 2> runs_;
};

} // namespace splitscope
