#include "views/what_if/summary_card.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/line_label.h"
#include "model/units.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace splitscope {
namespace {

void showIfAny(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace

SummaryCard::SummaryCard()
    : verdict_(new LineLabel(LineLabel::Look::Figure, "verdict")), detail_(new LineLabel(LineLabel::Look::Muted)),
      contrast_(new LineLabel(LineLabel::Look::Muted, "contrast")), jointPlan_(makeLabel({}, "muted")),
      advice_(makeLabel({}, "caution")), pin_(makeButton(tr("Pin"), "pinScenario")) {
    setProperty("role", "card");
    pin_->setCheckable(true);
    pin_->setToolTip(tr("Keep this answer, to compare others with"));
    jointPlan_->setObjectName("jointPlan");
    advice_->setObjectName("advice");
    auto* headline = makeRow();
    headline->addWidget(verdict_, 1);
    headline->addWidget(pin_);
    auto* lines = makeColumn(this);
    lines->setContentsMargins(14, 8, 10, 10);
    lines->setSpacing(4);
    lines->addLayout(headline);
    lines->addWidget(detail_);
    lines->addWidget(contrast_);
    contrast_->hide();
    for (auto* label : {jointPlan_, advice_}) {
        lines->addWidget(label);
        label->setWordWrap(true);
        label->hide();
    }
    connect(pin_, &QPushButton::toggled, this, [this](bool pinned) {
        pin_->setText(pinned ? tr("Unpin") : tr("Pin"));
        emit pinToggled(pinned);
    });
}

void SummaryCard::present(const Scenario& scenario, const SplitCurve& curve, const SplitCurve* pinned) {
    const auto& [cut, latency, framesPerSecond, energyMj] = curve.best();
    const auto ms = [](double value) { return shown(formatMs(value)); };
    QStringList facts{shown(curve.profile->model), basisText(*curve.profile)};
    if (curve.solution.feasible()) {
        facts << tr("edge %1 + link %2 + cloud %3").arg(ms(latency.edgeMs), ms(latency.transferMs), ms(latency.cloudMs))
              << tr("sends %1").arg(shown(formatBytes(cut.uploadBytes)))
              << tr("worst case %1").arg(ms(latency.worstMs()));
    }
    facts.removeAll({});
    verdict_->setText(shown(verdict(curve)));
    detail_->setText(facts.join(" · "));
    contrast_->setText(pinned != nullptr ? tr("Pinned: %1.").arg(shown(contrast(curve, *pinned))) : QString());
    contrast_->setVisible(pinned != nullptr);
    showIfAny(*advice_, shownTogether(advice(scenario, curve.solution)));
    pin_->setEnabled(true);
}

void SummaryCard::showProblem(const QString& title, const QString& hint) {
    verdict_->setText(title);
    detail_->setText(hint);
    contrast_->hide();
    advice_->hide();
    pin_->setEnabled(pin_->isChecked());
}

void SummaryCard::setJointPlan(const QString& sentence) {
    showIfAny(*jointPlan_, sentence);
}

} // namespace splitscope
