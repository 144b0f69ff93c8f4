#pragma once

#include "sim/simulated_gateway.h"

#include <deque>

namespace splitscope {

/// Simulated gateways and the chip instances that they share. The same seed gives the same figures, however the
/// time is cut into calls.
class SimulatedFleet {
public:
    SimulatedFleet(std::vector<GatewaySpec> specs, TimeUs start, std::uint64_t seed, const RecordHandler& handler);

    /// Reports everything up to `elapsed` after the start, to the last whole step.
    void advanceTo(TimeUs elapsed);
    /// Passes a command to the gateway that it names, if that is one of these.
    void obey(const Record& command);

private:
    TimeUs elapsed_ = 0;
    std::deque<ChipInstance> instances_;
    std::deque<SimulatedGateway> gateways_;
};

} // namespace splitscope
