#include "views/monitor/bandwidth_plot.h"

#include "common/display_text.h"
#include "plots/column_fill.h"

#include <QPainter>

namespace splitscope {

void BandwidthPlot::present(std::shared_ptr<const MonitorData> monitor) {
    monitor_ = std::move(monitor);
    const auto& bins = monitor_->link;
    Curve filtered{&Theme::link, Curve::Style::Line, 1.6};
    double highest = 0;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const auto& bin = bins[index];
        const double mbps = bin[LinkColumn::FilteredMbps].mean();
        highest = std::fmax(std::fmax(highest, mbps), bin[LinkColumn::RawMbps].max());
        filtered.points.emplace_back(toSeconds(bin.times.start), mbps);
        if (index + 1 == bins.size() || bin.until < bins[index + 1].times.start) {
            filtered.points.emplace_back(toSeconds(bin.until), mbps);
            filtered.points.emplace_back(toSeconds(bin.until), kMissing);
        }
    }
    setRange(monitor_->range, Axis::upTo(highest, formatMbps));
    setCurves({std::move(filtered)});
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
    return Readout{.title = timeTitle(bin->times.start),
                   .rows = {{tr("Raw"), shown(rawText)},
                            {tr("Filtered"), shown(formatMbps((*bin)[LinkColumn::FilteredMbps].mean())), &Theme::link},
                            {tr("Round trip"), shown(formatMs((*bin)[LinkColumn::RttMs].mean()))}}};
}

} // namespace splitscope
