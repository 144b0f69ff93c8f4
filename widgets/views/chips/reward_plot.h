#pragma once

#include "common/card.h"
#include "plots/time_plot.h"
#include "telemetry/query/chips.h"

namespace splitscope {

struct RewardTerm {
    QString name;
    double Reward::*value;
    Ink ink;
};

/// The three terms, then their sum.
[[nodiscard]] std::vector<RewardTerm> rewardTerms();
/// With its sign, or "absent".
[[nodiscard]] QString rewardText(double value);

/// One chip's reward over time, by term.
class RewardPlot final : public TimePlot {
public:
    explicit RewardPlot(Workspace& workspace);

    void present(std::shared_ptr<const ChipsData> chips);
    [[nodiscard]] static std::vector<LegendEntry> legend();

private:
    [[nodiscard]] std::optional<Readout> readoutAt(TimeUs time) const override;

    std::shared_ptr<const ChipsData> chips_ = std::make_shared<ChipsData>();
};

} // namespace splitscope
