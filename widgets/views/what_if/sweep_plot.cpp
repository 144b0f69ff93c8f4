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

void SweepPlot::present(std::vector<SweepPoint> points, std::vector<CutRange> ranges, const SplitCurve& curve,
                        std::vector<SweepPoint> pinned) {
    ranges_ = std::move(ranges);
    pinned_ = std::move(pinned);
    points_ = std::move(points);
    profile_ = curve.profile;
    chosen_ = {curve.link.mbps, curve.best().latency.totalMs()};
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
    Curve before{&Theme::warning, Curve::Style::Line, 1.5};
    for (const auto& point : pinned_) {
        before.points.emplace_back(point.mbps, extremes.emplace_back(point.bestMs));
    }
    setAxes({Axis::Kind::Logarithmic, points_.front().mbps, points_.back().mbps, formatMbps},
            Axis::logarithmicAround(extremes, formatMs));
    setCurves({edge, cloud, before, best});
}

std::optional<Readout> SweepPlot::readout() const {
    if (!pointer() || points_.empty()) {
        return std::nullopt;
    }
    const auto at =
        std::ranges::lower_bound(points_.begin(), points_.end() - 1, xAt(pointer()->x()), {}, &SweepPoint::mbps);
    const auto range = std::ranges::upper_bound(ranges_, at->mbps, {}, &CutRange::toMbps);
    Readout values{xPixel(at->mbps),
                   shown(formatMbps(at->mbps) + (range != ranges_.end() ? " · " + range->name : "")),
                   {{tr("Fastest"), shown(formatMs(at->bestMs)), &Theme::text},
                    {tr("Edge-only"), shown(formatMs(at->edgeOnlyMs)), &Theme::edge},
                    {tr("Cloud-only"), shown(formatMs(at->cloudOnlyMs)), &Theme::cloud}}};
    if (!pinned_.empty()) {
        values.rows.push_back(
            {tr("Pinned"), shown(formatMs(pinned_.begin()[at - points_.begin()].bestMs)), &Theme::warning});
    }
    return values;
}

void SweepPlot::paintUnder(QPainter& painter) {
    constexpr int kStripHeight = 20;
    const auto leftOf = [&](double mbps) {
        return qRound(xPixel(std::clamp(mbps, points_.front().mbps, points_.back().mbps)));
    };
    for (const auto& range : ranges_) {
        if (const int width = leftOf(range.toMbps) - leftOf(range.fromMbps); width > 0) {
            paintSplitSpan(painter,
                           {leftOf(range.fromMbps), area().bottom() + 1 - kStripHeight, width - 1, kStripHeight},
                           profile_.get(), range.split, shown(range.name));
        }
    }
}

void SweepPlot::paintOver(QPainter& painter) {
    paintGuide(painter, Qt::Vertical, kFloorMbps, tr("%1 floor").arg(shown(formatMbps(kFloorMbps))));
    paintGuide(painter, Qt::Vertical, kCloudWorthALookMbps, shown(formatMbps(kCloudWorthALookMbps)));
    if (!pinned_.empty()) {
        const auto& point = pinned_[pinned_.size() * 7 / 8];
        paintTag(painter, {xPixel(point.mbps), yPixel(point.bestMs) - 11}, tr("pinned"), &Theme::warning);
    }
    if (!points_.empty() && chosen_.x() >= points_.front().mbps && chosen_.x() <= points_.back().mbps) {
        paintSwatch(painter, {xPixel(chosen_.x()), yPixel(chosen_.y())}, &Theme::text, Swatch::Ring);
    }
}

} // namespace splitscope
