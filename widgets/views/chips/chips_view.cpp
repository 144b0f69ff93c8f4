#include "views/chips/chips_view.h"

#include "common/controls.h"
#include "common/workspace.h"
#include "views/chips/heatmap.h"
#include "views/chips/instance_bars.h"
#include "views/chips/reward_panel.h"
#include "views/chips/reward_plot.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>

namespace splitscope {

ChipsView::ChipsView(Workspace& workspace)
    : View(workspace), heatmap_(new Heatmap(workspace)), bars_(new InstanceBars), rewards_(new RewardPlot(workspace)),
      panel_(new RewardPanel), chip_(new QComboBox) {
    auto* heat = new Card(tr("Utilisation by instance"), heatmap_);
    heat->addToHeader(new HeatScale);
    auto* now = new Card(tr("At the cursor"), bars_,
                         {{tr("%1% target").arg(RewardSettings().targetPercent), &Theme::text, Swatch::Line}});
    auto* reward = new Card(tr("vLFS reward"), rewards_, RewardPlot::legend());
    chip_->setObjectName("chip");
    chip_->setAccessibleName(tr("Chip"));
    chip_->setFixedWidth(130);
    reward->addToHeader(chip_);
    connect(chip_, &QComboBox::textActivated, this, [this](const QString& chip) {
        wantedChip_ = chip.toStdString();
        refresh();
    });

    connect(&workspace, &Workspace::instanceWanted, this, [this](const QString& chip, const QString& instance) {
        wantedChip_ = chip.toStdString();
        heatmap_->highlight(wantedChip_, instance.toStdString());
        refresh();
    });

    auto* grid = new QGridLayout(content());
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(kGap);
    grid->addWidget(heat, 0, 0);
    grid->addWidget(now, 0, 1);
    grid->addWidget(reward, 1, 0);
    grid->addWidget(panel_, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 420);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
}

void ChipsView::refresh() {
    const auto& snapshot = workspace().state().data;
    if (std::ranges::all_of(snapshot->instances, [](const auto& instance) { return instance->samples.empty(); })) {
        showEmpty(tr("No chip readings"),
                  tr("Instances appear here when a source sends chip records. The demo fleet does."));
        return;
    }
    showContent();
    constexpr int kPixelsInABin = 3;
    const auto& timeline = workspace().timeline();
    job().run(
        [snapshot, chip = wantedChip_, range = timeline.visible(), cursor = timeline.cursor(),
         bins = heatmap_->area().width() / kPixelsInABin] {
            return std::make_shared<const ChipsData>(chipsAt(*snapshot, chip, range, cursor, bins));
        },
        [this](const std::shared_ptr<const ChipsData>& chips) { present(chips); });
}

void ChipsView::present(const std::shared_ptr<const ChipsData>& chips) {
    QStringList names;
    for (const auto& instance : chips->instances) {
        names << QString::fromStdString(instance.chip);
    }
    names.removeDuplicates();
    if (std::exchange(chipNames_, names) != names) {
        chip_->clear();
        chip_->addItems(names);
    }
    if (!chip_->view()->isVisible()) {
        chip_->setCurrentText(QString::fromStdString(chips->chip));
    }
    heatmap_->present(chips);
    bars_->present(chips);
    rewards_->present(chips);
    panel_->present(*chips);
}

} // namespace splitscope
