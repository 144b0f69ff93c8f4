#include "views/chips/reward_panel.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/value_slider.h"
#include "views/chips/reward_plot.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace splitscope {

RewardPanel::RewardPanel()
    : Card(tr("What-if reward")), instance_(new QComboBox), reset_(makeButton(tr("Reset"), "resetReward")),
      utilization_(new ValueSlider(tr("Utilisation"), " %", {0, 100}, "utilization")),
      wait_(new ValueSlider(tr("Wait"), " µs", {1, 10'000, true, 0, 1e9}, "wait")),
      predicted_(new ValueSlider(tr("Predicted"), tr(" tasks"), {0, 1000, false, 0, 1e9}, "predicted")),
      executed_(new ValueSlider(tr("Executed"), tr(" tasks"), {0, 1000, false, 0, 1e9}, "executed")) {
    instance_->setAccessibleName(tr("Instance"));
    instance_->setToolTip(tr("The instance whose utilisation and wait the sliders set"));
    instance_->setFixedWidth(110);
    addToHeader(instance_);
    addToHeader(reset_);
    reset_->setEnabled(false);

    auto* sliders = new QGridLayout;
    sliders->setHorizontalSpacing(16);
    for (int at = 0; auto* slider : {utilization_, wait_, predicted_, executed_}) {
        sliders->addWidget(slider, at / 2, at % 2);
        ++at;
    }
    body()->addSpacing(4);
    body()->addLayout(sliders);
    body()->addSpacing(4);
    body()->addLayout(layOutTerms());
    body()->addStretch();

    const auto bind = [this](ValueSlider* slider, const std::function<double&(RewardInput&, std::size_t)>& field) {
        connect(slider, &ValueSlider::edited, this, [this, field](double value) {
            imagined_ = imagined_.value_or(actual_);
            field(*imagined_, static_cast<std::size_t>(instance_->currentIndex())) = value;
            showRewards();
        });
    };
    bind(utilization_, [](RewardInput& input, std::size_t at) -> double& { return input.utilizationPercent.at(at); });
    bind(wait_, [](RewardInput& input, std::size_t at) -> double& { return input.waits.at(at); });
    bind(predicted_, [](RewardInput& input, std::size_t) -> double& { return input.predictedTasks; });
    bind(executed_, [](RewardInput& input, std::size_t) -> double& { return input.executedTasks; });
    connect(instance_, &QComboBox::activated, this, &RewardPanel::showSliders);
    connect(reset_, &QPushButton::clicked, this, &RewardPanel::restart);
}

QGridLayout* RewardPanel::layOutTerms() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->addWidget(makeLabel(tr("At the cursor"), "caption"), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("What if"), "caption"), 0, 2, Qt::AlignRight);
    for (const auto& term : rewardTerms()) {
        const bool isTotal = term.value == &Reward::total;
        const auto* role = isTotal ? "heading" : "";
        const auto [actual, imagined] = terms_.emplace_back(makeLabel({}, role), makeLabel({}, role));
        const int row = static_cast<int>(terms_.size());
        grid->addWidget(makeLabel(term.name, isTotal ? "heading" : "muted"), row, 0);
        grid->addWidget(actual, row, 1, Qt::AlignRight);
        grid->addWidget(imagined, row, 2, Qt::AlignRight);
    }
    terms_.back().first->setObjectName("actualReward");
    terms_.back().second->setObjectName("imaginedReward");
    return grid;
}

void RewardPanel::present(const ChipsData& chips) {
    actual_ = chips.rewardInput;
    if (std::exchange(chip_, chips.chip) != chips.chip ||
        actual_.waits.size() != static_cast<std::size_t>(instance_->count())) {
        instance_->clear();
        for (const auto& name : chips.rewardInstances) {
            instance_->addItem(name.empty() ? tr("whole chip") : shown(name));
        }
        imagined_.reset();
    }
    if (!imagined_) {
        showSliders();
    }
    showRewards();
}

void RewardPanel::restart() {
    imagined_.reset();
    showSliders();
    showRewards();
}

void RewardPanel::showSliders() {
    const auto input = imagined_.value_or(actual_);
    const auto at = static_cast<std::size_t>(instance_->currentIndex());
    for (const auto& [slider, value] : {std::pair(utilization_, input.utilizationPercent.at(at)),
                                        {wait_, input.waits.at(at)},
                                        {predicted_, input.predictedTasks},
                                        {executed_, input.executedTasks}}) {
        if (!slider->isBeingEdited()) {
            slider->setValue(valueOr(value, 0));
        }
    }
}

void RewardPanel::showRewards() {
    const auto actual = computeReward(actual_);
    const auto imagined = computeReward(imagined_.value_or(actual_));
    for (std::size_t row = 0; const auto& term : rewardTerms()) {
        terms_[row].first->setText(rewardText(actual.*term.value));
        terms_[row++].second->setText(rewardText(imagined.*term.value));
    }
    reset_->setEnabled(imagined_.has_value());
}

} // namespace splitscope
