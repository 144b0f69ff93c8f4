#include "views/monitor/latency_plot.h"

#include "common/display_text.h"
#include "plots/column_fill.h"
#include "plots/split_curve_plot.h"

#include <QPainter>

namespace splitscope {

void LatencyPlot::present(std::shared_ptr<const MonitorData> monitor) {
    monitor_ = std::move(monitor);
    setPlaceholder(
        monitor_->status.classic
            ? tr("The classic engine reports no measured latency. What it predicted for each migration is in the list.")
            : QString());
    double highest = 0;
    for (const auto& bin : monitor_->frames) {
        highest = std::fmax(highest, bin[FrameColumn::TotalMs].max());
    }
    setRange(monitor_->range, Axis::upTo(highest, formatMs));
}

void LatencyPlot::paintUnder(QPainter& painter) {
    const auto& colors = theme();
    const std::array fills{colors.muted,
                           colors.tint(colors.faint, 0.45),
                           colors.faint,
                           colors.tint(colors.cloud, 0.85),
                           colors.tint(colors.link, 0.85),
                           colors.tint(colors.edge, 0.85)};
    const double zero = yPixel(0);
    const double pixelsPerMs = zero - yPixel(1);
    ColumnFill columns(area());
    for (const auto& bin : monitor_->frames) {
        const auto& total = bin[FrameColumn::TotalMs];
        if (total.count == 0) {
            continue;
        }
        const auto [left, width] = columnsOf(bin.times.start, bin.until);
        const auto [edge, link, cloud] = partShares(bin);
        const double mean = total.mean();
        const double capMs = total.high > total.low ? 1 / pixelsPerMs : 0;
        const std::array topsMs{total.max() + capMs,          total.max() - capMs,  mean,
                                (edge + link + cloud) * mean, (edge + link) * mean, edge * mean};
        for (std::size_t part = 0; part < fills.size(); ++part) {
            columns.startColor(left, width, qRound(zero - topsMs[part] * pixelsPerMs) + 1, fills[part]);
        }
    }
    columns.paint(painter, colors.surface);
    for (const auto& bin : monitor_->drops) {
        painter.fillRect(timePixel(bin.times.start), area().top() + 5, 2, 4, colors.muted);
    }
}

void LatencyPlot::paintOver(QPainter& painter) {
    for (const auto span : monitor_->marks.alerts) {
        const auto [left, width] = columnsOf(span.start, span.end);
        painter.fillRect(QRect(left, area().top(), std::max(width, 2), 3) & area(), theme().bad);
    }
    for (const auto& [time, note] : monitor_->marks.notes) {
        painter.fillRect(timePixel(time), area().top(), 1, area().height(), theme().accent);
        paintTag(painter, QPointF(timePixel(time), area().top() + 36), shown(note->text).left(40), &Theme::text);
    }
    TimePlot::paintOver(painter);
}

std::optional<Readout> LatencyPlot::readoutAt(TimeUs time) const {
    const auto* bin = binAt(monitor_->frames, time);
    if (bin == nullptr) {
        return std::nullopt;
    }
    const auto& total = (*bin)[FrameColumn::TotalMs];
    Readout values{.title = timeTitle(bin->times.start),
                   .rows = partRows((*bin)[FrameColumn::EdgeMs].mean(), (*bin)[FrameColumn::TransferMs].mean(),
                                    (*bin)[FrameColumn::CloudMs].mean())};
    values.rows.push_back(
        {total.count > 1 ? tr("Mean of %1").arg(total.count) : tr("Total"), shown(formatMs(total.mean()))});
    if (total.count > 1) {
        values.rows.push_back({tr("Slowest"), shown(formatMs(total.max()))});
    }
    return values;
}

} // namespace splitscope
