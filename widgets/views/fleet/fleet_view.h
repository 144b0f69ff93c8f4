#pragma once

#include "views/view.h"

class QTableView;

namespace splitscope {

class FleetFilter;
class FleetModel;
class Tile;

/// Every gateway at the cursor, in one table.
class FleetView final : public View {
    Q_OBJECT

public:
    FleetView(Workspace& workspace, FleetModel& fleet);

    [[nodiscard]] bool followsSelection() const override { return false; }
    [[nodiscard]] std::vector<std::string> chosenGateways() const override;

signals:
    /// The person wants a closer look at the selected gateway.
    void gatewayOpened();

private:
    void refresh() override;

    FleetFilter* filter_;
    QTableView* table_;
    Tile* reporting_;
    Tile* weak_;
    Tile* slowest_;
    Tile* migrations_;
};

} // namespace splitscope
