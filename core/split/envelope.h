#pragma once

#include <cstddef>
#include <vector>

namespace splitscope {

/// The cheapest choice for every bandwidth. Each cost is a line in 1/bandwidth, so the answer is their lower envelope.
class Envelope {
public:
    struct Line {
        double fixedMs;
        double msAtOneMbps;
        std::size_t id;

        [[nodiscard]] double msAt(double mbps) const { return fixedMs + msAtOneMbps / mbps; }
    };

    Envelope() = default;
    /// Of equal lines, the one with the lowest id is kept.
    explicit Envelope(std::vector<Line> lines);

    [[nodiscard]] bool empty() const { return lines_.empty(); }
    /// Needs at least one line.
    [[nodiscard]] const Line& bestAt(double mbps) const;
    /// From the slowest link to the fastest; line i + 1 takes over at bandwidth i.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    [[nodiscard]] const std::vector<double>& takeoverMbps() const { return takeoverMbps_; }

private:
    std::vector<Line> lines_;
    std::vector<double> takeoverMbps_;
};

} // namespace splitscope
