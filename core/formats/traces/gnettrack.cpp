#include "formats/traces/gnettrack.h"

namespace splitscope::traces {

std::optional<GNetTrack> GNetTrack::recognise(const Columns& columns) {
    const GNetTrack log{findColumn(columns, "UL_bitrate"), findColumn(columns, "DL_bitrate"),
                        findColumn(columns, "State")};
    const bool radio = findColumn(columns, "Operatorname") != nullptr ||
                       findColumn(columns, "NetworkMode") != nullptr || findColumn(columns, "NetworkTech") != nullptr ||
                       findColumn(columns, "CellID") != nullptr;
    return log.up != nullptr && log.down != nullptr && (radio || log.state != nullptr) ? std::optional(log)
                                                                                       : std::nullopt;
}

Direction GNetTrack::filled(std::string_view text, const Layout& layout, const Columns& columns) const {
    const auto numbers = numbersIn(text, layout, columns, {up, down});
    double sent = 0;
    double received = 0;
    forEachDataRow(text, layout, [&](const Row& row) {
        const auto rate = [&](const Column* column) {
            return isMissingCell(column->in(row)) ? 0 : numbers.read(column->in(row), column->name, "kbps");
        };
        sent += rate(up);
        received += rate(down);
    });
    // Acknowledgements come to a few percent of the traffic that they answer.
    constexpr double kFarMore = 10;
    if (sent >= received) {
        return Direction::Up;
    }
    return received > kFarMore * sent ? Direction::Down : Direction::Unstated;
}

} // namespace splitscope::traces
