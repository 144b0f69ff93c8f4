#include "split/envelope.h"

#include <algorithm>
#include <tuple>

namespace splitscope {

Envelope::Envelope(std::vector<Line> lines) {
    std::ranges::sort(lines, {}, [](const Line& line) { return std::tuple(line.msAtOneMbps, line.fixedMs, line.id); });
    for (const auto& line : lines) {
        if (!lines_.empty() && line.fixedMs >= lines_.back().fixedMs) {
            continue; // It sends at least as much and computes no faster.
        }
        const auto takeover = [&] {
            return (line.msAtOneMbps - lines_.back().msAtOneMbps) / (lines_.back().fixedMs - line.fixedMs);
        };
        while (!takeoverMbps_.empty() && takeover() <= takeoverMbps_.back()) {
            lines_.pop_back();
            takeoverMbps_.pop_back();
        }
        if (!lines_.empty()) {
            takeoverMbps_.push_back(takeover());
        }
        lines_.push_back(line);
    }
}

const Envelope::Line& Envelope::bestAt(double mbps) const {
    return lines_[static_cast<std::size_t>(std::ranges::upper_bound(takeoverMbps_, mbps) - takeoverMbps_.begin())];
}

} // namespace splitscope
