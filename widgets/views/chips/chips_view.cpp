#include "views/chips/chips_view.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/workspace.h"
#include "views/chips/attention_card.h"
#include "views/chips/heatmap.h"
#include "views/chips/instance_bars.h"
#include "views/chips/reward_panel.h"
#include "views/chips/reward_plot.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QScrollBar>
#include <QWheelEvent>

namespace splitscope {

ChipsView::ChipsView(Workspace& workspace)
    : View(workspace), attention_(new AttentionCard), heatmap_(new Heatmap(workspace)), scroll_(new QScrollBar),
      bars_(new InstanceBars), rewards_(new RewardPlot(workspace)), panel_(new RewardPanel), chip_(new QComboBox) {
    auto* heat = new Card(tr("Utilisation by instance"), heatmap_);
    heat->addToHeader(new HeatScale);
    auto* now = new Card(tr("At the cursor"), layOutBars(),
                         {{tr("%1% target").arg(RewardSettings().targetPercent), &Theme::text, Swatch::Line}});
    auto* reward = new Card(tr("vLFS reward"), rewards_, RewardPlot::legend());
    chip_->setObjectName("chip");
    chip_->setAccessibleName(tr("Chip"));
    chip_->setFixedWidth(190);
    chip_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reward->addToHeader(chip_);
    connect(chip_, &QComboBox::activated, this, [this](int index) {
        wantedChip_ = chipNames_.at(static_cast<std::size_t>(index));
        refresh();
    });
    connect(attention_, &AttentionCard::filterChanged, this, [this] {
        scroll_->setValue(0);
        refresh();
    });
    connect(scroll_, &QScrollBar::valueChanged, this, &ChipsView::refresh);
    heatmap_->setObjectName("heatmap");
    heatmap_->installEventFilter(this);
    bars_->installEventFilter(this);

    connect(&workspace, &Workspace::instanceWanted, this, [this](const QString& chip, const QString& instance) {
        wantedChip_ = chip.toStdString();
        heatmap_->highlight(wantedChip_, instance.toStdString());
        reveal_.emplace(wantedChip_, instance.toStdString());
        attention_->showAll();
        refresh();
    });

    auto* grid = new QGridLayout(content());
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(kGap);
    grid->addWidget(attention_, 0, 0, 1, 2);
    grid->addWidget(heat, 1, 0);
    grid->addWidget(now, 1, 1);
    grid->addWidget(reward, 2, 0);
    grid->addWidget(panel_, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 420);
    grid->setRowStretch(1, 2);
    grid->setRowStretch(2, 1);
}

QWidget* ChipsView::layOutBars() {
    scroll_->setObjectName("instanceScroll");
    scroll_->setAccessibleName(tr("Instances"));
    scroll_->setFocusPolicy(Qt::StrongFocus);
    scroll_->setRange(0, 0);
    bars_->setAccessibleName(tr("At the cursor"));
    auto* holder = new QWidget;
    auto* row = makeRow(holder);
    row->addWidget(bars_, 1);
    row->addWidget(scroll_);
    return holder;
}

/// Over the heat itself the wheel zooms, as in every time plot. Over the names and the bars it scrolls.
bool ChipsView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel &&
        (watched == bars_ || static_cast<QWheelEvent*>(event)->position().x() < heatmap_->area().left())) {
        QCoreApplication::sendEvent(scroll_, event);
        return true;
    }
    if (event->type() == QEvent::Resize && watched == heatmap_ && isVisible()) {
        refresh();
    }
    return false;
}

void ChipsView::refresh() {
    const auto& snapshot = workspace().state().data;
    if (std::ranges::all_of(snapshot->instances, [](const auto& instance) { return instance->samples.empty(); })) {
        showEmpty(tr("No chip readings"),
                  tr("Instances appear here when a source sends chip records, as the demo fleet does. You can also "
                     "connect to an exporter or a Prometheus server, or open the output of nvidia-smi or tegrastats."));
        return;
    }
    showContent();
    constexpr int kPixelsInABin = 3;
    const auto& timeline = workspace().timeline();
    const auto area = heatmap_->area();
    const ChipsRequest request{.range = timeline.visible(),
                               .cursor = timeline.cursor(),
                               .binCount = area.width() / kPixelsInABin,
                               .chip = wantedChip_,
                               .rules = workspace().alertRules(),
                               .only = attention_->filter(),
                               .firstRow = static_cast<std::size_t>(scroll_->value()),
                               .mostRows = static_cast<std::size_t>(std::max(1, area.height() / kInstanceRowHeight)),
                               .reveal = reveal_};
    job().run([snapshot, request] { return std::make_shared<const ChipsData>(chipsAt(*snapshot, request)); },
              [this, reveals = reveal_.has_value()](const std::shared_ptr<const ChipsData>& chips) {
                  present(chips);
                  if (reveals) {
                      reveal_.reset();
                      scroll_->setValue(static_cast<int>(chips->firstRow));
                  }
              });
}

void ChipsView::listChips(const ChipsData& chips) {
    std::vector<std::string_view> names;
    for (const auto& status : chips.instances) {
        if (names.empty() || names.back() != status.instance->chip) {
            names.push_back(status.instance->chip);
        }
    }
    if (!std::ranges::equal(names, chipNames_)) {
        chipNames_ = {names.begin(), names.end()};
        QStringList items;
        std::ranges::transform(names, std::back_inserter(items), shown);
        chip_->clear();
        chip_->addItems(items);
    }
    if (!chip_->view()->isVisible()) {
        chip_->setCurrentIndex(static_cast<int>(std::ranges::find(names, chips.chip) - names.begin()));
    }
}

void ChipsView::present(const std::shared_ptr<const ChipsData>& chips) {
    listChips(*chips);
    scroll_->setPageStep(static_cast<int>(chips->rows.size()));
    scroll_->setMaximum(static_cast<int>(chips->rowCount - chips->rows.size()));
    scroll_->setVisible(scroll_->maximum() > 0);
    attention_->present(*chips);
    heatmap_->present(chips);
    bars_->present(chips);
    rewards_->present(chips);
    panel_->present(*chips);
}

} // namespace splitscope
