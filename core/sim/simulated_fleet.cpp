#include "sim/simulated_fleet.h"

#include <array>

namespace splitscope {
namespace {

constexpr TimeUs kStep = 50 * kMillisecond;
constexpr TimeUs kChipWindow = kSecond;
constexpr std::size_t kInstancesOnAChip = 4;
constexpr std::size_t kGatewaysOnAChip = 32;
/// Other tenants' load: one chip evenly shared, and one where a busy instance sits beside a nearly idle one.
constexpr std::array kUsualLoads{0.68, 0.6, 0.72, 0.55, 0.84, 0.15, 0.62, 0.38};

} // namespace

SimulatedFleet::SimulatedFleet(std::vector<GatewaySpec> specs, TimeUs start, std::uint64_t seed,
                               const RecordHandler& handler) {
    std::mt19937_64 seeds(seed);
    const auto chips = std::max<std::size_t>(2, (specs.size() + kGatewaysOnAChip - 1) / kGatewaysOnAChip);
    for (std::size_t index = 0; index < chips * kInstancesOnAChip; ++index) {
        instances_.emplace_back(fmt::format("chip-{}", index / kInstancesOnAChip),
                                fmt::format("vi-{}", index % kInstancesOnAChip),
                                kUsualLoads[index % kUsualLoads.size()], seeds());
    }
    for (auto& spec : specs) {
        gateways_.emplace_back(std::move(spec), instances_[gateways_.size() % instances_.size()], start, seeds(),
                               handler);
    }
}

void SimulatedFleet::advanceTo(TimeUs elapsed) {
    while (elapsed_ + kStep <= elapsed) {
        elapsed_ += kStep;
        for (auto& gateway : gateways_) {
            gateway.advanceTo(toMs(elapsed_));
        }
        if (elapsed_ % kChipWindow == 0) {
            // Every record needs a sender, so a gateway that an instance serves reports for it.
            for (std::size_t index = 0; index < instances_.size(); ++index) {
                gateways_[index % gateways_.size()].report(instances_[index].closeWindow(toMs(kChipWindow)));
            }
        }
    }
}

void SimulatedFleet::obey(const Record& command) {
    if (const auto gateway = std::ranges::find(gateways_, command.gateway, &SimulatedGateway::name);
        gateway != gateways_.end()) {
        gateway->obey(std::get<CommandRecord>(command.body));
    }
}

} // namespace splitscope
