#pragma once

#include "plots/time_plot.h"
#include "telemetry/query/monitor.h"

namespace splitscope {

/// The uplink as sampled and as the policy filters it.
class BandwidthPlot final : public TimePlot {
public:
    using TimePlot::TimePlot;

    void present(std::shared_ptr<const MonitorData> monitor);

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    [[nodiscard]] std::optional<Readout> readoutAt(TimeUs time) const override;

    std::shared_ptr<const MonitorData> monitor_ = std::make_shared<MonitorData>();
};

} // namespace splitscope
