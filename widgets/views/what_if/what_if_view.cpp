#include "views/what_if/what_if_view.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/line_label.h"
#include "common/workspace.h"
#include "plots/split_curve_plot.h"
#include "views/profile_picker.h"
#include "views/what_if/scenario_panel.h"
#include "views/what_if/sweep_plot.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace splitscope {
namespace {

/// Where the sliders start when nothing says what the link is like.
constexpr Link kUsualLink{10, 30};

} // namespace

WhatIfView::WhatIfView(Workspace& workspace, QAction* openProfile)
    : View(workspace), picker_(new ProfilePicker(workspace, openProfile)), panel_(new ScenarioPanel),
      reset_(makeButton(tr("Reset"), "resetScenario")), verdict_(new LineLabel(LineLabel::Look::Figure, "verdict")),
      detail_(new LineLabel(LineLabel::Look::Muted)), advice_(makeLabel({}, "caution")), curve_(new SplitCurvePlot),
      sweep_(new SweepPlot) {
    auto* controls = new Card(tr("Scenario"));
    controls->addToHeader(reset_);
    controls->body()->addWidget(picker_);
    controls->body()->addWidget(panel_, 1);
    controls->setFixedWidth(272);

    auto* summary = new QFrame;
    summary->setProperty("role", "card");
    auto* lines = makeColumn(summary);
    lines->setContentsMargins(14, 10, 14, 10);
    lines->setSpacing(4);
    for (auto* label : std::initializer_list<QWidget*>{verdict_, detail_, advice_}) {
        lines->addWidget(label);
    }
    advice_->setWordWrap(true);
    advice_->hide();

    auto legend = partLegend(Swatch::Line);
    legend.insert(legend.begin(), {tr("total"), &Theme::text, Swatch::Line});
    legend.push_back({tr("margin"), &Theme::accent, Swatch::Band});
    results_ = makeSplitter(Qt::Vertical, "whatIfPlots",
                            {{new Card(tr("Predicted latency by split"), curve_, legend), 1},
                             {new Card(tr("Predicted latency by bandwidth"), sweep_,
                                       {{tr("best split"), &Theme::text, Swatch::Line},
                                        {tr("edge-only"), &Theme::edge, Swatch::Line},
                                        {tr("cloud-only"), &Theme::cloud, Swatch::Line}}),
                              1}});
    auto policy = results_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    results_->setSizePolicy(policy);
    auto* right = makeColumn();
    right->addWidget(summary);
    right->addWidget(results_, 1);
    auto* layout = makeRow(content());
    layout->addWidget(controls);
    layout->addLayout(right, 1);

    reset_->setEnabled(false);
    connect(reset_, &QPushButton::clicked, this, &WhatIfView::restart);
    connect(&workspace, &Workspace::subjectChanged, this, &WhatIfView::restart);
    connect(panel_, &ScenarioPanel::edited, this, [this] {
        edited_ = true;
        startJob_.cancel();
        reset_->setEnabled(true);
        solve();
    });
}

void WhatIfView::restart() {
    edited_ = false;
    reset_->setEnabled(false);
    if (isVisible()) {
        setFocus();
        refresh();
    }
}

void WhatIfView::refresh() {
    if (edited_ || panel_->isBeingEdited()) {
        return;
    }
    const bool hasProfile = picker_->ensureProfile();
    panel_->setEnabled(hasProfile);
    results_->setVisible(hasProfile);
    if (!hasProfile) {
        startJob_.cancel();
        job().cancel();
        verdict_->setText(tr("No profile to explore"));
        detail_->setText(tr("Select a gateway that sends its profile, or choose a file or a sample under Scenario."));
        return;
    }
    startJob_.run(
        [picked = workspace().pickedProfile(), snapshot = workspace().state().data, id = workspace().selection(),
         cursor = workspace().timeline().cursor()] {
            if (picked) {
                return std::pair(Scenario{.profile = picked, .link = kUsualLink}, std::optional<std::size_t>());
            }
            const auto stream = snapshot->find(id);
            return std::pair(*scenarioAt(stream, cursor), streamStatus(id, stream, cursor).split);
        },
        [this](std::pair<Scenario, std::optional<std::size_t>> start) {
            start.first.link.mbps = valueOr(start.first.link.mbps, kUsualLink.mbps);
            panel_->setScenario(std::move(start.first));
            gatewaySplit_ = start.second;
            solve();
        });
}

void WhatIfView::solve() {
    job().run(
        [scenario = panel_->scenario()] {
            return Answer{scenario, splitCurve(scenario), sweepBandwidth(scenario, 0.1, 1000, 200)};
        },
        [this](Answer answer) { present(std::move(answer)); });
}

void WhatIfView::present(Answer answer) {
    const auto& curve = answer.curve;
    const auto& best = curve.latencies[curve.best];
    verdict_->setText(shown(verdict(curve)));
    QStringList facts{
        shown(curve.profile->model), basisText(*curve.profile),
        tr("edge %1 + link %2 + cloud %3")
            .arg(shown(formatMs(best.edgeMs)), shown(formatMs(best.transferMs)), shown(formatMs(best.cloudMs))),
        tr("sends %1").arg(shown(formatBytes(curve.cuts[curve.best].uploadBytes))),
        tr("worst case %1").arg(shown(formatMs(best.worstMs())))};
    facts.removeAll({});
    detail_->setText(facts.join(" · "));
    advice_->setText(shownTogether(advice(answer.scenario)));
    advice_->setVisible(!advice_->text().isEmpty());
    curve_->present(curve, gatewaySplit_);
    sweep_->present(std::move(answer.sweep), curve);
}

} // namespace splitscope
