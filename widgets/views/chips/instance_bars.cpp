#include "views/chips/instance_bars.h"

#include "common/display_text.h"
#include "views/chips/heatmap.h"

#include <QPainter>

namespace splitscope {

InstanceBars::InstanceBars() {
    setMargins({50, kChipPlotMargins.top(), 74, kChipPlotMargins.bottom()});
    setAxes({Axis::Kind::Linear, 0, 100, formatPercent}, {});
}

void InstanceBars::present(std::shared_ptr<const ChipsData> chips) {
    chips_ = std::move(chips);
    update();
}

void InstanceBars::paintUnder(QPainter& painter) {
    const auto& instances = chips_->instances;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        auto bar = instanceRow(area(), index, instances.size());
        const int inset = std::max(0, bar.height() - 14) / 2;
        bar.adjust(0, inset, 0, -inset);
        painter.fillRect(bar, theme().raised);
        if (const double percent = instances[index].utilizationPercent; !isMissing(percent)) {
            bar.setRight(qRound(xPixel(percent)));
            painter.fillRect(bar, utilizationColor(percent));
        }
    }
}

void InstanceBars::paintOver(QPainter& painter) {
    const auto& instances = chips_->instances;
    painter.setPen(theme().text);
    for (std::size_t index = 0; index < instances.size(); ++index) {
        if (const auto row = instanceRow(area(), index, instances.size()); row.height() >= 11) {
            painter.drawText(QRect(0, row.top(), row.left() - 8, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                             shown(formatPercent(instances[index].utilizationPercent)));
            painter.drawText(QRect(0, row.top(), width() - 2, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                             shown(formatUs(instances[index].waitUs)));
        }
    }
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(0, 0, -2, -2), Qt::AlignRight | Qt::AlignBottom, tr("wait"));
    painter.fillRect(qRound(xPixel(RewardSettings().targetPercent)), area().top(), 1, area().height(), theme().text);
}

} // namespace splitscope
