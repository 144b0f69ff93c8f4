#pragma once

#include "plots/time_plot.h"
#include "telemetry/query/monitor.h"

namespace splitscope {

/// Where the model was cut over time, with a mark for each migration.
class SplitLane final : public TimePlot {
public:
    explicit SplitLane(Workspace& workspace);

    void present(std::shared_ptr<const MonitorData> monitor);

private:
    void paintUnder(QPainter& painter) override;
    [[nodiscard]] std::optional<Readout> readoutAt(TimeUs time) const override;
    [[nodiscard]] QString nameOf(const SplitSpan& span) const;

    std::shared_ptr<const MonitorData> monitor_ = std::make_shared<MonitorData>();
};

} // namespace splitscope
