#pragma once

#include "views/view.h"

class QComboBox;
class QScrollBar;

namespace splitscope {

class AttentionCard;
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
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] QWidget* layOutBars();
    void refresh() override;
    void listChips(const ChipsData& chips);
    void present(const std::shared_ptr<const ChipsData>& chips);

    AttentionCard* attention_;
    Heatmap* heatmap_;
    QScrollBar* scroll_;
    InstanceBars* bars_;
    RewardPlot* rewards_;
    RewardPanel* panel_;
    QComboBox* chip_;
    std::vector<std::string> chipNames_;
    std::string wantedChip_;
    /// The chip and the name of an instance that is yet to be scrolled to.
    std::optional<std::pair<std::string, std::string>> reveal_;
};

} // namespace splitscope
