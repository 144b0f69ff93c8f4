#include "plots/split_curve_plot.h"

#include "common/display_text.h"
#include "model/units.h"

#include <QPainter>

namespace splitscope {

SplitCurvePlot::SplitCurvePlot() {
    setMargins({kAxisMargin, 9, 10, 34});
}

void SplitCurvePlot::present(const SplitCurve& curve, std::optional<std::size_t> current) {
    if (current && *current >= curve.cuts.size()) {
        current.reset();
    }
    if (curve == curve_ && current == current_) {
        return;
    }
    curve_ = curve;
    current_ = current;

    Curve edge{&Theme::edge};
    Curve link{&Theme::link};
    Curve cloud{&Theme::cloud};
    Curve total{&Theme::text, Curve::Style::Line, 2};
    std::vector<double> extremes;
    for (std::size_t split = 0; split < curve.latencies.size(); ++split) {
        const auto& latency = curve.latencies[split];
        const auto x = static_cast<double>(split);
        edge.points.emplace_back(x, latency.edgeMs);
        link.points.emplace_back(x, latency.transferMs);
        cloud.points.emplace_back(x, latency.cloudMs);
        total.points.emplace_back(x, latency.totalMs());
        extremes.insert(extremes.end(), {latency.worstMs(), latency.totalMs() / 3});
    }
    const auto layers = static_cast<double>(curve.latencies.size() - 1);
    setPlaceholder({});
    setAxes({Axis::Kind::Count, -0.03 * layers, 1.03 * layers, {}, tr("layers on the edge")},
            Axis::logarithmicAround(extremes, formatMs));
    setCurves({cloud, edge, link, total});
}

void SplitCurvePlot::clear(const QString& why) {
    curve_ = {};
    setPlaceholder(why);
}

std::optional<Readout> SplitCurvePlot::readout() const {
    if (!pointer() || curve_.cuts.empty()) {
        return std::nullopt;
    }
    const double x = std::clamp(std::round(xAt(pointer()->x())), 0.0, static_cast<double>(curve_.cuts.size() - 1));
    const auto split = static_cast<std::size_t>(x);
    const auto& latency = curve_.latencies[split];
    Readout values{xPixel(x), tr("%1 · %2").arg(split).arg(splitText(curve_.profile.get(), split)),
                   partRows(latency.edgeMs, latency.transferMs, latency.cloudMs)};
    values.rows.push_back({curve_.cuts[split].allowed() ? tr("Total") : tr("Ruled out"),
                           shown(formatMs(latency.totalMs()) + " ± " + formatNumber(latency.marginMs) + " ms")});
    values.rows.push_back({tr("Sent"), shown(formatBytes(curve_.cuts[split].uploadBytes))});
    return values;
}

void SplitCurvePlot::paintMargin(QPainter& painter) const {
    // Column by column, since filling a jagged polygon of thousands of points takes longer than a frame.
    const auto fill = theme().tint(theme().accent, 0.4);
    for (std::size_t split = 0; split + 1 < curve_.latencies.size(); ++split) {
        const auto& from = curve_.latencies[split];
        const auto& to = curve_.latencies[split + 1];
        const auto edges = [&](const Latency& latency) {
            return QPointF(yPixel(latency.worstMs()), yPixel(latency.totalMs() - latency.marginMs));
        };
        if (!std::isfinite(from.totalMs())) {
            continue;
        }
        const auto first = edges(from);
        const auto last = edges(to);
        const int left = qRound(xPixel(static_cast<double>(split)));
        const int width = qRound(xPixel(static_cast<double>(split + 1))) - left;
        for (int column = 0; column < width; ++column) {
            const auto band = (first + (last - first) * (column + 0.5) / width).toPoint();
            painter.fillRect(left + column, band.x(), 1, band.y() - band.x(), fill);
        }
    }
}

void SplitCurvePlot::paintUnder(QPainter& painter) {
    paintMargin(painter);
    for (std::size_t split = 0; split < curve_.cuts.size(); ++split) {
        if (!curve_.cuts[split].allowed()) {
            const int left = qRound(xPixel(static_cast<double>(split) - 0.5));
            const int right = qRound(xPixel(static_cast<double>(split) + 0.5));
            painter.fillRect(left, area().top(), right - left, area().height(),
                             QBrush(theme().faint, Qt::BDiagPattern));
        }
    }
}

void SplitCurvePlot::paintOver(QPainter& painter) {
    if (curve_.cuts.empty()) {
        return;
    }
    const auto& [cut, latency, framesPerSecond, energyMj] = curve_.best();
    const bool hasBest = curve_.solution.feasible();
    const bool isCurrent = hasBest && current_ == cut.split && cut.acrossBranches.empty();
    if (current_) {
        const double ms = curve_.latencies[*current_].totalMs();
        if (!isCurrent) {
            paintTag(painter, pointOf(*current_, ms) - QPointF(0, 17), tr("current · %1").arg(shown(formatMs(ms))),
                     &Theme::text);
        }
        paintSwatch(painter, pointOf(*current_, ms), &Theme::text, Swatch::Ring);
    }
    if (hasBest) {
        const auto best = pointOf(cut.split, latency.totalMs());
        const auto name = cut.acrossBranches.empty() ? tr("best · %1") : tr("best, across branches · %1");
        paintTag(painter, best + QPointF(0, 17),
                 (isCurrent ? tr("current and best · %1") : name).arg(shown(formatMs(latency.totalMs()))),
                 &Theme::good);
        paintSwatch(painter, best, &Theme::good, Swatch::Diamond);
    }
}

QPointF SplitCurvePlot::pointOf(std::size_t split, double ms) const {
    const QRectF bounds = area();
    return {xPixel(static_cast<double>(split)),
            std::isfinite(ms) ? std::clamp(yPixel(ms), bounds.top(), bounds.bottom()) : bounds.top()};
}

std::vector<Readout::Row> partRows(double edgeMs, double transferMs, double cloudMs) {
    return {{QObject::tr("Edge"), shown(formatMs(edgeMs)), &Theme::edge},
            {QObject::tr("Link"), shown(formatMs(transferMs)), &Theme::link},
            {QObject::tr("Cloud"), shown(formatMs(cloudMs)), &Theme::cloud}};
}

std::vector<LegendEntry> partLegend(Swatch swatch) {
    return {{QObject::tr("edge"), &Theme::edge, swatch},
            {QObject::tr("link"), &Theme::link, swatch},
            {QObject::tr("cloud"), &Theme::cloud, swatch}};
}

} // namespace splitscope
