#include "views/monitor/bandwidth_plot.h"

#include "common/display_text.h"
#include "plots/column_fill.h"

#include <QPainter>

namespace splitscope {
namespace {

/// One column's means, broken at gaps. A value with none beside it holds for as long as its bin lasts.
std::vector<QPointF> lineOf(const std::vector<Bin>& bins, std::size_t column) {
    std::vector<QPointF> points;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const auto& bin = bins[index];
        if (bin[column].count == 0) {
            continue;
        }
        points.emplace_back(toSeconds(bin.times.start), bin[column].mean());
        if (index + 1 == bins.size() || bin.until < bins[index + 1].times.start || bins[index + 1][column].count == 0) {
            points.emplace_back(toSeconds(bin.until), bin[column].mean());
            points.emplace_back(points.back().x(), kMissing);
        }
    }
    return points;
}

} // namespace

void BandwidthPlot::present(std::shared_ptr<const MonitorData> monitor) {
    monitor_ = std::move(monitor);
    double highest = monitor_->status.floorMbps;
    for (const auto& bin : monitor_->link) {
        for (const auto column : {LinkColumn::RawMbps, LinkColumn::FilteredMbps, LinkColumn::TrafficMbps}) {
            highest = std::fmax(highest, bin[column].max());
        }
    }
    setRange(monitor_->range, Axis::upTo(highest, formatMbps));
    setCurves({{&Theme::muted, Curve::Style::Line, 1, 1, lineOf(monitor_->link, LinkColumn::TrafficMbps)},
               {&Theme::link, Curve::Style::Line, 1.6, 1, lineOf(monitor_->link, LinkColumn::FilteredMbps)}});
}

void BandwidthPlot::paintUnder(QPainter& painter) {
    const auto under = theme().tint(theme().link, 0.24);
    const auto spread = theme().tint(theme().link, 0.5);
    ColumnFill columns(area());
    for (const auto& bin : monitor_->link) {
        if (const auto& raw = bin[LinkColumn::RawMbps]; raw.count > 0) {
            const auto [left, width] = columnsOf(bin.times.start, bin.until);
            columns.startColor(left, width, qRound(yPixel(raw.high)), spread);
            columns.startColor(left, width, qRound(yPixel(raw.low)) + 1, under);
        }
    }
    columns.paint(painter, theme().surface);
}

void BandwidthPlot::paintOver(QPainter& painter) {
    const double floorMbps = monitor_->status.floorMbps;
    paintGuide(painter, Qt::Horizontal, floorMbps, tr("%1 floor").arg(shown(formatMbps(floorMbps))));
    paintGuide(painter, Qt::Horizontal, kCloudWorthALookMbps,
               tr("%1: cloud-only is worth a look").arg(shown(formatMbps(kCloudWorthALookMbps))));
    if (const double ceilingMbps =
            monitor_->link.empty() ? kMissing : monitor_->link.back()[LinkColumn::CeilingMbps].mean();
        ceilingMbps > 0) {
        paintTag(painter, area().topRight(), tr("at most the radio's %1").arg(shown(formatMbps(ceilingMbps))),
                 &Theme::muted);
    }
    TimePlot::paintOver(painter);
}

std::optional<Readout> BandwidthPlot::readoutAt(TimeUs time) const {
    const auto* bin = binAt(monitor_->link, time);
    if (bin == nullptr) {
        return std::nullopt;
    }
    const auto& raw = (*bin)[LinkColumn::RawMbps];
    const auto rawText =
        raw.high > raw.low ? formatNumber(raw.low) + " – " + formatMbps(raw.high) : formatMbps(raw.mean());
    Readout values{.title = timeTitle(bin->times.start),
                   .rows = {{tr("Raw"), shown(rawText)},
                            {tr("Filtered"), shown(formatMbps((*bin)[LinkColumn::FilteredMbps].mean())), &Theme::link},
                            {tr("Round trip"), shown(formatMs((*bin)[LinkColumn::RttMs].mean()))}}};
    for (const auto& [name, column] :
         {std::pair(tr("Traffic"), LinkColumn::TrafficMbps), {tr("Radio rate"), LinkColumn::CeilingMbps}}) {
        if ((*bin)[column].count > 0) {
            values.rows.push_back({name, shown(formatMbps((*bin)[column].mean()))});
        }
    }
    return values;
}

} // namespace splitscope
