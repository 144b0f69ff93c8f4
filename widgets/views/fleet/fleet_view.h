#pragma once

#include "views/view.h"

namespace splitscope {

class FleetModel;
class Tile;

/// Every gateway at the cursor, in one table.
class FleetView final : public View {
    Q_OBJECT

public:
    FleetView(Workspace& workspace, FleetModel& fleet);

    [[nodiscard]] bool followsSelection() const override { return false; }

signals:
    /// The person wants a closer look at the selected gateway.
    void gatewayOpened();

private:
    void refresh() override;

    Tile* reporting_;
    Tile* weak_;
    Tile* slowest_;
    Tile* migrations_;
};

} // namespace splitscope
