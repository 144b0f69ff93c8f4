#pragma once

#include "common/card.h"

namespace splitscope {

class FleetModel;
class Workspace;

/// The narrow list that picks the gateway for the views beside it.
class GatewayList final : public Card {
    Q_OBJECT

public:
    GatewayList(Workspace& workspace, FleetModel& fleet);
};

} // namespace splitscope
