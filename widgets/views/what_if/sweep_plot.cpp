#include "views/what_if/sweep_plot.h"

#include "common/card.h"
#include "common/display_text.h"
#include "model/units.h"
#include "plots/split_span.h"

#include <QPainter>

namespace splitscope {

SweepPlot::SweepPlot() {
    setMargins({kAxisMargin, 9, 30, 20});
}

void SweepPlot::present(std::vector<SweepPoint> points, const SplitCurve& curve) {
    points_ = std::move(points);
    profile_ = curve.profile;
    chosen_ = {curve.link.mbps, curve.latencies[curve.best].totalMs()};
    Curve edge{&Theme::edge};
    Curve cloud{&Theme::cloud};
    Curve best{&Theme::text, Curve::Style::Line, 2};
    std::vector<double> extremes{3 * curve.edgeOnlyMs()};
    for (const auto& point : points_) {
        edge.points.emplace_back(point.mbps, point.edgeOnlyMs);
        cloud.points.emplace_back(point.mbps, point.cloudOnlyMs);
        best.points.emplace_back(point.mbps, point.bestMs);
        extremes.push_back(point.bestMs / 1.5);
    }
    setAxes({Axis::Kind::Logarithmic, points_.front().mbps, points_.back().mbps, formatMbps},
            Axis::logarithmicAround(extremes, formatMs));
    setCurves({edge, cloud, best});
}

std::optional<Readout> SweepPlot::readout() const {
    if (!pointer() || points_.empty()) {
        return std::nullopt;
    }
    const auto& point =
        *std::ranges::lower_bound(points_.begin(), points_.end() - 1, xAt(pointer()->x()), {}, &SweepPoint::mbps);
    return Readout{xPixel(point.mbps),
                   shown(formatMbps(point.mbps)) + " · " + splitText(profile_.get(), point.bestSplit),
                   {{tr("Best"), shown(formatMs(point.bestMs)), &Theme::text},
                    {tr("Edge-only"), shown(formatMs(point.edgeOnlyMs)), &Theme::edge},
                    {tr("Cloud-only"), shown(formatMs(point.cloudOnlyMs)), &Theme::cloud}}};
}

void SweepPlot::paintUnder(QPainter& painter) {
    constexpr int kStripHeight = 20;
    for (auto first = points_.begin(); first != points_.end();) {
        const auto split = first->bestSplit;
        const auto next =
            std::find_if(first, points_.end(), [&](const auto& point) { return point.bestSplit != split; });
        const int left = qRound(xPixel(first->mbps));
        const int right = next == points_.end() ? area().right() + 2 : qRound(xPixel(next->mbps));
        paintSplitSpan(painter, {left, area().bottom() + 1 - kStripHeight, right - left - 1, kStripHeight},
                       profile_.get(), split);
        first = next;
    }
}

void SweepPlot::paintOver(QPainter& painter) {
    paintGuide(painter, Qt::Vertical, kFloorMbps, tr("%1 floor").arg(shown(formatMbps(kFloorMbps))));
    paintGuide(painter, Qt::Vertical, kCloudWorthALookMbps, shown(formatMbps(kCloudWorthALookMbps)));
    if (!points_.empty() && chosen_.x() >= points_.front().mbps && chosen_.x() <= points_.back().mbps) {
        paintSwatch(painter, {xPixel(chosen_.x()), yPixel(chosen_.y())}, &Theme::text, Swatch::Ring);
    }
}

} // namespace splitscope
