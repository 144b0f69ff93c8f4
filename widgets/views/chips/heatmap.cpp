#include "views/chips/heatmap.h"

#include "common/display_text.h"

#include <QPainter>

namespace splitscope {
namespace {

constexpr double kTarget = RewardSettings().targetPercent;
constexpr int kShortestNamedRow = 12;

QString nameOf(const InstanceRow& instance) {
    return shown(instance.name.empty() ? instance.chip : instance.chip + " / " + instance.name);
}

} // namespace

QColor utilizationColor(double percent) {
    // A ramp that only ever brightens reads the same with any colour vision.
    const std::array<QColor, 4> stops{QRgb{0x232a5c}, QRgb{0x7a4fa8}, QRgb{0xd9668a}, QRgb{0xffd9a0}};
    const bool above = percent >= kTarget;
    const double share = above ? (percent - kTarget) / (100 - kTarget) : percent / kTarget;
    const auto& from = stops[above ? 2 : 0];
    const auto& to = stops[above ? 3 : 1];
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QRect instanceRow(const QRect& area, std::size_t row, std::size_t rows) {
    const auto edge = [&](std::size_t index) {
        return area.top() + static_cast<int>(index * static_cast<std::size_t>(area.height()) / rows);
    };
    const int height = edge(row + 1) - edge(row);
    return {area.left(), edge(row), area.width(), height > kShortestNamedRow ? height - 2 : std::max(height, 1)};
}

Heatmap::Heatmap(Workspace& workspace) : TimePlot(workspace) {
    setMargins(kChipPlotMargins);
}

void Heatmap::present(std::shared_ptr<const ChipsData> chips) {
    chips_ = std::move(chips);
    setRange(chips_->range, {});
}

void Heatmap::paintUnder(QPainter& painter) {
    const auto& instances = chips_->instances;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const auto row = instanceRow(area(), index, instances.size());
        for (const auto& bin : instances[index].bins) {
            if (const double percent = bin[ChipColumn::UtilizationPercent].mean(); !isMissing(percent)) {
                const auto [left, width] = columnsOf(bin.times.start, bin.until);
                painter.fillRect(left, row.top(), width, row.height(), utilizationColor(std::min(percent, 100.0)));
            }
        }
    }
}

void Heatmap::paintOver(QPainter& painter) {
    const auto& instances = chips_->instances;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        if (const auto row = instanceRow(area(), index, instances.size()); row.height() >= kShortestNamedRow - 1) {
            const QRect box(0, row.top(), row.left() - 8, row.height());
            painter.setPen(instances[index].chip == chips_->chip ? theme().text : theme().muted);
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(nameOf(instances[index]), Qt::ElideMiddle, box.width()));
        }
    }
    const auto highlighted = std::ranges::find(instances, highlighted_,
                                               [](const InstanceRow& row) { return std::pair(row.chip, row.name); });
    if (highlighted != instances.end()) {
        painter.setPen(QPen(theme().text, 2));
        painter.drawRect(
            instanceRow(area(), static_cast<std::size_t>(highlighted - instances.begin()), instances.size()));
    }
    TimePlot::paintOver(painter);
}

std::optional<Readout> Heatmap::readoutAt(TimeUs time) const {
    const auto& instances = chips_->instances;
    if (!pointer() || instances.empty()) {
        return Readout{.title = timeTitle(time)};
    }
    const auto row = static_cast<std::size_t>(pointer()->y() - area().top()) * instances.size() /
                     static_cast<std::size_t>(area().height());
    const auto& instance = instances[std::min(row, instances.size() - 1)];
    const auto* bin = binAt(instance.bins, time);
    if (bin == nullptr) {
        return std::nullopt;
    }
    return Readout{.title = nameOf(instance) + " · " + clockText(bin->times.start),
                   .rows = {{tr("Utilisation"), shown(formatPercent((*bin)[ChipColumn::UtilizationPercent].mean()))},
                            {tr("Wait"), shown(formatUs((*bin)[ChipColumn::WaitUs].mean()))}}};
}

void HeatScale::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect bar(24, 5, width() - 60, 8);
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(), utilizationColor(100.0 * x / bar.width()));
    }
    painter.setFont(smallFont());
    const QRect target(bar.left() + qRound(bar.width() * kTarget / 100) - 16, 0, 32, height());
    painter.fillRect(target, theme().surface);
    painter.setPen(theme().muted);
    painter.drawText(rect(), Qt::AlignVCenter, "0%");
    painter.drawText(target, Qt::AlignCenter, shown(formatPercent(kTarget)));
    painter.drawText(rect(), Qt::AlignVCenter | Qt::AlignRight, "100%");
}

} // namespace splitscope
