#include "views/monitor/split_lane.h"

#include "common/display_text.h"
#include "plots/split_span.h"

#include <QPainter>

namespace splitscope {

SplitLane::SplitLane(Workspace& workspace) : TimePlot(workspace) {
    setMargins({kAxisMargin, 0, 10, 20});
    setFixedHeight(54);
}

void SplitLane::present(std::shared_ptr<const MonitorData> monitor) {
    monitor_ = std::move(monitor);
    setRange(monitor_->range, {});
}

void SplitLane::paintUnder(QPainter& painter) {
    constexpr int kMarkHeight = 6;
    const auto lane = area().adjusted(0, kMarkHeight + 2, 0, 0);
    for (const auto& span : monitor_->splits) {
        const auto [left, width] = columnsOf(span.times.start, span.times.end);
        paintSplitSpan(painter, QRect(left, lane.top(), width, lane.height()) & lane,
                       monitor_->profiles.valueAt(span.times.start).get(), span.split);
    }
    const bool crowded = monitor_->marks.migrations.size() * 6 > static_cast<std::size_t>(lane.width());
    for (const TimeUs time : monitor_->marks.migrations) {
        painter.fillRect(timePixel(time), area().top(), 1, kMarkHeight, theme().muted);
        if (!crowded) {
            painter.fillRect(timePixel(time), lane.top(), 1, lane.height(), theme().surface);
        }
    }
}

std::optional<Readout> SplitLane::readoutAt(TimeUs time) const {
    const auto span = std::ranges::find_if(monitor_->splits, [&](const SplitSpan& candidate) {
        return candidate.times.start <= time && time <= candidate.times.end + pixelTime();
    });
    return span == monitor_->splits.end() ? std::nullopt : std::optional(Readout{.title = nameOf(*span)});
}

QString SplitLane::nameOf(const SplitSpan& span) const {
    return span.split ? splitText(monitor_->profiles.valueAt(span.times.start).get(), *span.split)
                      : tr("several splits");
}

} // namespace splitscope
