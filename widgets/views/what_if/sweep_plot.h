#pragma once

#include "plots/plot.h"
#include "split/cut_map.h"

namespace splitscope {

/// Latency against bandwidth for the best split and the two extremes, over a strip that names the best split.
class SweepPlot final : public Plot {
public:
    SweepPlot();

    /// `pinned` is empty unless a scenario is pinned.
    void present(std::vector<SweepPoint> points, std::vector<CutRange> ranges, const SplitCurve& curve,
                 std::vector<SweepPoint> pinned);

    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;

    std::vector<SweepPoint> points_;
    std::vector<SweepPoint> pinned_;
    std::vector<CutRange> ranges_;
    std::shared_ptr<const Profile> profile_;
    QPointF chosen_;
};

} // namespace splitscope
