#include "telemetry/query/fleet.h"

namespace splitscope {
namespace {

constexpr TimeUs kSlices = 60;

std::vector<double> sparkline(const Series& frames, TimeUs time) {
    constexpr TimeUs kSlice = kRecentWindow / kSlices;
    const TimeUs start = (time / kSlice + 1 - kSlices) * kSlice;
    std::vector<double> slices(kSlices, kMissing);
    for (const auto& bin : frames.bins({start, time}, kSlices)) {
        const TimeUs first = std::max(bin.times.start, start);
        const TimeUs last = std::clamp(bin.until - 1, first, std::max(first, time));
        for (auto slice = (first - start) / kSlice; slice <= std::min(kSlices - 1, (last - start) / kSlice); ++slice) {
            auto& slowest = slices[static_cast<std::size_t>(slice)];
            slowest = std::fmax(slowest, bin[FrameColumn::TotalMs].max());
        }
    }
    return slices;
}

} // namespace

std::vector<FleetRow> fleetAt(const Snapshot& snapshot, TimeUs time) {
    static const StreamData noStream;
    std::vector<FleetRow> rows;
    for (const auto& gateway : snapshot.gateways) {
        const auto addRow = [&](std::string_view name, const StreamData& stream) {
            rows.push_back({streamStatus({gateway->name, std::string(name)}, {gateway.get(), &stream}, time),
                            sparkline(stream.frames, time)});
        };
        for (const auto& [name, stream] : gateway->streams) {
            addRow(name, stream);
        }
        // A host that only reports on its chips runs no model.
        if (gateway->streams.empty() && (!gateway->link.empty() || gateway->hellos.size() > 0)) {
            addRow(kMainStream, noStream);
        }
    }
    return rows;
}

FleetTotals fleetTotals(const std::vector<FleetRow>& rows) {
    FleetTotals totals;
    for (const auto& [status, sparkline] : rows) {
        totals.reporting += status.health == Health::Ok || status.health == Health::WeakLink ? 1 : 0;
        totals.stale += status.health <= Health::Stale ? 1 : 0;
        totals.weakLinks += status.health == Health::WeakLink ? 1 : 0;
        totals.migrations += status.migrations;
        if (status.p99Ms > (totals.slowest != nullptr ? totals.slowest->p99Ms : -1)) {
            totals.slowest = &status;
        }
    }
    return totals;
}

} // namespace splitscope
