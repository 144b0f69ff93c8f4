#pragma once

#include "plots/plot.h"
#include "split/what_if.h"

namespace splitscope {

/// Latency against bandwidth for the best split and the two extremes, over a strip that names the best split.
class SweepPlot final : public Plot {
public:
    SweepPlot();

    void present(std::vector<SweepPoint> points, const SplitCurve& curve);

    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;

    std::vector<SweepPoint> points_;
    std::shared_ptr<const Profile> profile_;
    QPointF chosen_;
};

} // namespace splitscope
