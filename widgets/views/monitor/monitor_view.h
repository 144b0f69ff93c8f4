#pragma once

#include "views/view.h"

class QTableView;
class QToolButton;

namespace splitscope {

class BandwidthPlot;
class Card;
class LatencyPlot;
class LayerPlot;
class ActivityModel;
class SelectionPanel;
class SplitCurvePlot;
class SplitLane;
class Tile;
struct InstanceData;
struct MonitorData;

/// The selected gateway over time and at the cursor.
class MonitorView final : public View {
    Q_OBJECT

public:
    MonitorView(Workspace& workspace, QAction* exportRange);

private:
    void refresh() override;
    void present(const std::shared_ptr<const MonitorData>& monitor);
    void presentTiles(const MonitorData& monitor);
    [[nodiscard]] QWidget* layOutTimePlots();
    [[nodiscard]] QWidget* layOutCursorPanels();

    Tile* gatewayTile_;
    Tile* latencyTile_;
    Tile* uplinkTile_;
    Tile* splitTile_;
    Tile* gainTile_;
    QLabel* cautions_;
    SelectionPanel* selection_;
    QToolButton* server_;
    std::shared_ptr<const InstanceData> servedBy_;
    LatencyPlot* latency_;
    BandwidthPlot* bandwidth_;
    SplitLane* lane_;
    SplitCurvePlot* curve_;
    LayerPlot* layers_;
    ActivityModel* activity_;
    QTableView* activityTable_;
    Card* latencyCard_ = nullptr;
    Card* activityCard_ = nullptr;
};

} // namespace splitscope
