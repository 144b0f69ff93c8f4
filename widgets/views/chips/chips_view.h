#pragma once

#include "views/view.h"

class QComboBox;

namespace splitscope {

class Heatmap;
class InstanceBars;
class RewardPanel;
class RewardPlot;
struct ChipsData;

/// How busy each chip instance is, how long its tasks wait, and what vLFS would earn for it.
class ChipsView final : public View {
    Q_OBJECT

public:
    explicit ChipsView(Workspace& workspace);

    [[nodiscard]] bool followsSelection() const override { return false; }

private:
    void refresh() override;
    void present(const std::shared_ptr<const ChipsData>& chips);

    Heatmap* heatmap_;
    InstanceBars* bars_;
    RewardPlot* rewards_;
    RewardPanel* panel_;
    QComboBox* chip_;
    QStringList chipNames_;
    std::string wantedChip_;
};

} // namespace splitscope
