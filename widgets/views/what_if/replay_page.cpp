#include "views/what_if/replay_page.h"

#include "common/card.h"
#include "common/controls.h"
#include "common/display_text.h"
#include "common/line_label.h"
#include "common/workspace.h"
#include "models/cell_delegate.h"
#include "models/comparison_model.h"
#include "plots/distribution_plot.h"
#include "split/tuning.h"
#include "telemetry/query/stream_status.h"
#include "views/what_if/run_plot.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace splitscope {
namespace {

constexpr std::size_t kSlices = 400;

} // namespace

ReplayPage::ReplayPage(const Workspace& workspace)
    : workspace_(workspace), picker_(new LinkPicker(workspace)),
      description_(new LineLabel(LineLabel::Look::Muted, "replayedLink")), tune_(makeButton(tr("Tune"), "tune")),
      apply_(makeButton(tr("Apply to the gateway…"), "applyPolicy")), note_(makeLabel({}, "caution")),
      timeline_(new RunPlot),
      timelineCard_(new Card(tr("Latency and split"), timeline_,
                             {{tr("before"), DistributionPlot::kInks[0], Swatch::Line},
                              {tr("what if (simulated)"), DistributionPlot::kInks[1], Swatch::Line}})),
      distribution_(new DistributionPlot({tr("Before"), tr("What if")}, tr("Replaying…"))),
      figures_(new ComparisonModel(tr("Before"), tr("What if"), this)) {
    tune_->setToolTip(
        tr("Search the settings on the first %1% of this link, and score them on the rest").arg(kUsualSearchPercent));
    note_->setObjectName("tuneNote");
    note_->setWordWrap(true);
    note_->hide();
    auto* top = new QFrame;
    top->setProperty("role", "card");
    auto* bar = makeRow(top);
    bar->setContentsMargins(6, 5, 6, 5);
    bar->addWidget(picker_);
    bar->addWidget(description_, 1);
    bar->addWidget(tune_);
    bar->addWidget(apply_);
    details_ = makeSplitter(Qt::Horizontal, "replayDetails",
                            {{new Card(tr("Latency of frames"), distribution_), 2},
                             {new Card(tr("Figures"), makeTable(*figures_, figures_, 21, "replayTable")), 3}});
    auto* layout = makeColumn(this);
    layout->addWidget(top);
    layout->addWidget(note_);
    layout->addWidget(makeSplitter(Qt::Vertical, "replayPlots", {{timelineCard_, 1}, {details_, 1}}), 1);
    showProblem(tr("Reading the link…"));

    connect(picker_, &LinkPicker::chosen, this, [this](const ChosenLink& link) {
        link_ = link;
        runs_ = {};
        baselineInputs_.reset();
        baselineJob_.cancel();
        replayJob_.cancel();
        endTuning({});
        description_->setText(link.description);
        link.history.trace ? emit linkChosen(link.history.pipeline) : showProblem(link.problem);
    });
    connect(tune_, &QPushButton::clicked, this, &ReplayPage::tuneOrStop);
    connect(apply_, &QPushButton::clicked, this, &ReplayPage::apply);
}

void ReplayPage::present(const SavedScenario& values, bool canResume) {
    values_ = values;
    canResume_ = canResume;
    apply_->setEnabled(workspace_.state().carriesCommands && !workspace_.selection().gateway.empty() &&
                       values.policy.name != "oracle");
    if (link_.history.trace) {
        replayBaseline();
        replay();
    }
}

PipelineSettings ReplayPage::pipeline() const {
    PipelineSettings settings{.periodMs = 1000 / values_.scenario.settings.frameRate,
                              .rttMs = values_.scenario.link.rttMs,
                              .switchMs = values_.switchMs,
                              .canResume = canResume_};
    if (link_.snapshot) {
        settings.sampleEvery(link_.history.pipeline.sampleMs());
    }
    return settings;
}

void ReplayPage::replayBaseline() {
    if (const std::pair inputs(values_.scenario, values_.switchMs); std::exchange(baselineInputs_, inputs) == inputs) {
        return;
    }
    baselineJob_.runCancellable(
        [link = link_, scenario = values_.scenario, settings = pipeline()](const IsCancelled& isCancelled) {
            if (link.snapshot) {
                return recordedRun(link.snapshot->find(link.id), link.history.range(), scenario.settings.deadlineMs,
                                   kSlices);
            }
            return attempt([&] {
                       return rerun(*profileOf(scenario), {"threshold", scenario.settings}, *link.history.trace,
                                    settings, kSlices, isCancelled);
                   })
                .value.value_or(Run());
        },
        [this](Run run) {
            runs_[0] = std::move(run);
            showRuns();
        });
}

void ReplayPage::replay() {
    replayJob_.runCancellable(
        [trace = link_.history.trace, values = values_, settings = pipeline()](const IsCancelled& isCancelled) {
            return attempt([&] {
                return rerun(*profileOf(values.scenario), values.policy, *trace, settings, kSlices, isCancelled);
            });
        },
        [this](const Attempt<Run>& run) {
            runs_[1] = run.value.value_or(Run());
            run.value ? showRuns() : showProblem(shown(run.problem));
        });
}

void ReplayPage::showRuns() {
    if (runs_[1].slices.empty()) {
        return;
    }
    const auto& history = link_.history;
    const bool isSimulated = link_.snapshot && link_.snapshot->find(link_.id).gateway->hello().simulated;
    const auto recorded = isSimulated ? tr("the record of a simulated gateway") : tr("what was recorded");
    timelineCard_->setNote(
        tr("%1, against %2")
            .arg(shown(values_.policy.name), link_.snapshot ? recorded : tr("threshold with its defaults")));
    timeline_->present({runs_[0].slices, runs_[1].slices}, {tr("Before"), tr("What if")},
                       {link_.snapshot ? std::optional(history.start) : std::nullopt, history.trace->durationMs()},
                       values_.scenario.profile, values_.scenario.settings.deadlineMs);
    distribution_->present({runs_[0].latencies, runs_[1].latencies});
    figures_->present(compare(runs_[0].score, runs_[1].score));
    details_->show();
    tune_->setEnabled(values_.policy.name != "oracle");
}

void ReplayPage::showProblem(const QString& problem) {
    timelineCard_->setNote({});
    timeline_->clear(problem);
    details_->hide();
    tune_->setEnabled(tuneJob_.isBusy());
}

void ReplayPage::tuneOrStop() {
    if (tuneJob_.isBusy()) {
        endTuning({});
        return;
    }
    endTuning(tr("Searching the settings…"));
    tune_->setText(tr("Stop"));
    tuneJob_.runCancellable(
        [trace = link_.history.trace, values = values_, settings = pipeline()](const IsCancelled& isCancelled) {
            return attempt([&] {
                const auto model = replayModelOf(*profileOf(values.scenario), values.policy.cost, settings);
                return tune(model, *trace, settings, values.policy, kUsualSearchPercent, isCancelled);
            });
        },
        [this](const Attempt<Tuning>& tuning) {
            endTuning(shown(tuning.value ? tuning.value->verdict() : tuning.problem));
            if (tuning.value && tuning.value->isWorthApplying()) {
                emit tuned(tuning.value->tuned);
            }
        });
}

void ReplayPage::endTuning(const QString& note) {
    tuneJob_.cancel();
    tune_->setText(tr("Tune"));
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
}

void ReplayPage::apply() {
    const auto& state = workspace_.state();
    const auto running = policyAt(*state.data->find(workspace_.selection()).gateway, state.extent.end);
    // The cost settings here are suppositions about the board and the link, so they are not sent.
    auto wanted = values_.policy;
    wanted.cost = running.cost;
    emit applyWanted({wanted.name, wanted.changesFrom(running)});
}

} // namespace splitscope
