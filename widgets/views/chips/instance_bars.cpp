#include "views/chips/instance_bars.h"

#include "common/display_text.h"
#include "common/line_label.h"
#include "views/chips/heatmap.h"

#include <QPainter>

namespace splitscope {
namespace {

Ink stateInk(InstanceState state) {
    if (state == InstanceState::Starved || state == InstanceState::Impossible) {
        return &Theme::bad;
    }
    return state == InstanceState::Stale ? &Theme::warning : &Theme::muted;
}

} // namespace

InstanceBars::InstanceBars() {
    setMargins({50, kChipPlotMargins.top(), 74, kChipPlotMargins.bottom()});
    setAxes({Axis::Kind::Linear, 0, 100, formatPercent}, {});
}

void InstanceBars::present(std::shared_ptr<const ChipsData> chips) {
    chips_ = std::move(chips);
    update();
}

void InstanceBars::paintUnder(QPainter& painter) {
    const auto& rows = chips_->rows;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        auto bar = instanceRow(area(), index, rows.size());
        const int inset = std::max(0, bar.height() - 14) / 2;
        bar.adjust(0, inset, 0, -inset);
        painter.fillRect(bar, theme().raised);
        if (const double percent = rows[index].utilizationPercent; !isMissing(percent)) {
            bar.setRight(qRound(xPixel(percent)));
            painter.fillRect(bar, utilizationColor(percent));
        }
    }
}

void InstanceBars::paintOver(QPainter& painter) {
    const auto& rows = chips_->rows;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& status = rows[index];
        const auto row = instanceRow(area(), index, rows.size());
        painter.setPen(theme().text);
        paintLine(painter, {0, row.top(), row.left() - 8, row.height()},
                  shown(formatPercent(status.utilizationPercent)), Qt::AlignRight);
        paintLine(painter, {0, row.top(), width() - 2, row.height()}, shown(formatUs(status.waitUs)), Qt::AlignRight);
        // The words keep clear of the bar and of the target's line. Only a starved instance has much of a bar.
        if (status.state != InstanceState::Working) {
            painter.setPen(theme().*stateInk(status.state));
            paintLine(painter, row.adjusted(18, 0, -4, 0), shown(status.stateText()),
                      status.state == InstanceState::Starved ? Qt::AlignRight : Qt::AlignLeft);
        }
    }
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(0, 0, -2, -2), Qt::AlignRight | Qt::AlignBottom, tr("wait"));
    painter.fillRect(qRound(xPixel(RewardSettings().targetPercent)), area().top(), 1, area().height(), theme().text);
}

} // namespace splitscope
