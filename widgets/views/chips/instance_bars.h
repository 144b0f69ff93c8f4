#pragma once

#include "plots/plot.h"
#include "telemetry/query/chips.h"

namespace splitscope {

/// Each instance's utilisation against the target, and its wait, in the heatmap's rows.
class InstanceBars final : public Plot {
public:
    InstanceBars();

    void present(std::shared_ptr<const ChipsData> chips);

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;

    std::shared_ptr<const ChipsData> chips_ = std::make_shared<ChipsData>();
};

} // namespace splitscope
