#include "views/lab/lab_page.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "formats/kernels.h"
#include "models/cell_delegate.h"
#include "views/lab/gantt_plot.h"
#include "views/lab/lab_panel.h"
#include "views/lab/lab_tables.h"
#include "views/lab/training_card.h"
#include "vlfs/policy_file.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace splitscope {
namespace {

constexpr int kRowHeight = 24;
constexpr double kShortestUs = 10;

std::shared_ptr<const LabResult> runAll(const WorkloadSpec& spec, LabSetup setup, const IsCancelled& isCancelled) {
    setup.policy = setup.policy ? setup.policy : builtInPolicy();
    LabResult result{makeWorkload(spec)};
    for (std::size_t kind = 0; kind < kSchedulerNames.size() && !isCancelled(); ++kind) {
        result.trials.push_back(runTrial(static_cast<SchedulerKind>(kind), result.workload, setup));
    }
    return std::make_shared<const LabResult>(std::move(result));
}

} // namespace

LabPage::LabPage()
    : panel_(new LabPanel), training_(new TrainingCard([this] { return panel_->training(); })),
      trials_(new TrialModel(this)), instances_(new InstancePairModel(this)) {
    auto* trialCard = new Card(tr("Schedulers"), makeTable(*trials_, trials_, kRowHeight, "trialTable"));
    trialCard->setNote(tr("on a simulated chip, with the reward by term"));
    instanceCard_ = new Card(tr("By instance"), makeTable(*instances_, instances_, kRowHeight, "instanceTable"));
    auto* gantts = new QWidget;
    auto* stack = makeColumn(gantts);
    stack->addWidget(makeSide(0, SchedulerKind::Drain));
    stack->addWidget(makeSide(1, SchedulerKind::Vlfs));
    trialCard->setFixedHeight(7 * kRowHeight + 56);
    auto* left = new QWidget;
    auto* column = makeColumn(left);
    column->addWidget(gantts, 1);
    column->addWidget(trialCard);
    auto* layout = makeRow(this);
    layout->addWidget(makeControls());
    layout->addWidget(
        makeSplitter(Qt::Horizontal, "labColumns",
                     {{left, 62}, {makeSplitter(Qt::Vertical, "labPanels", {{instanceCard_, 1}, {training_, 1}}), 38}}),
        1);
    connect(panel_, &LabPanel::edited, this, &LabPage::simulate);
    connect(training_, &TrainingCard::failed, this, &LabPage::told);
    connect(training_, &TrainingCard::policyChanged, this, &LabPage::simulate);
}

QWidget* LabPage::makeControls() {
    auto* reset = makeButton(tr("Reset"), "resetLab");
    auto* add = makeButton(tr("Add real kernels…"), "addKernels");
    add->setToolTip(tr("A PyTorch profiler trace, or a list of kernels. Each stream becomes an instance."));
    auto* controls = new Card(tr("Workload and chip"));
    controls->addToHeader(reset);
    controls->body()->addWidget(panel_, 1);
    controls->body()->addWidget(add);
    controls->setFixedWidth(260);
    connect(reset, &QPushButton::clicked, this, [this] {
        panel_->reset();
        recorded_.clear();
        simulate();
    });
    connect(add, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Add real kernels"), {},
                                       tr("Traces and lists (*.json *.gz *.csv *.tsv);;All files (*)"));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        connect(shownOnce(dialog), &QFileDialog::filesSelected, this, &LabPage::addKernels);
    });
    return controls;
}

Card* LabPage::makeSide(std::size_t index, SchedulerKind kind) {
    const bool isFirst = index == 0;
    const auto& [choice, gantt] =
        sides_.at(index) = {makeChoice(tr("Scheduler"), isFirst ? "firstScheduler" : "secondScheduler"),
                            new GanttPlot(isFirst ? "firstGantt" : "secondGantt")};
    choice->addItems({kSchedulerNames.begin(), kSchedulerNames.end()});
    choice->setCurrentIndex(static_cast<int>(kind));
    choice->setFixedWidth(124);
    auto* card = new Card(isFirst ? tr("Before") : tr("After"), gantt,
                          isFirst ? GanttPlot::legend() : std::vector<LegendEntry>());
    card->setNote(tr("simulated"));
    card->addToHeader(choice);
    connect(choice, &QComboBox::activated, this, &LabPage::present);
    connect(gantt, &GanttPlot::rangeWanted, this, &LabPage::setRange);
    return card;
}

void LabPage::showEvent(QShowEvent* /*event*/) {
    if (!result_) {
        simulate();
    }
}

void LabPage::addKernels(const QStringList& paths) {
    fileJob_.run(
        [paths] {
            return attempt([&] {
                std::vector<std::shared_ptr<const TaskStream>> streams;
                for (const auto& path : paths) {
                    for (auto& stream : readKernels(path.toStdString())) {
                        streams.push_back(std::make_shared<const TaskStream>(std::move(stream)));
                    }
                }
                return streams;
            });
        },
        [this](const auto& streams) {
            emit told(shown(streams.problem));
            if (streams.value) {
                std::ranges::copy(*streams.value, std::back_inserter(recorded_));
                simulate();
            }
        });
}

void LabPage::simulate() {
    auto spec = panel_->workload();
    spec.recorded = recorded_;
    job_.runCancellable(
        [spec, setup = LabSetup{.training = panel_->training(), .policy = training_->policy()}](
            const IsCancelled& isCancelled) { return attempt([&] { return runAll(spec, setup, isCancelled); }); },
        [this](const Attempt<std::shared_ptr<const LabResult>>& result) {
            result_ = result.value.value_or(nullptr);
            trials_->present(result_);
            for (const auto& side : result_ ? std::span<Side>() : sides_) {
                side.gantt->clear(shown(result.problem));
            }
            present();
        });
}

void LabPage::present() {
    const auto trialOf = [](const Side& side) { return static_cast<std::size_t>(side.choice->currentIndex()); };
    instances_->present(result_, {trialOf(sides_[0]), trialOf(sides_[1])});
    instanceCard_->setNote(sides_[0].choice->currentText() + " → " + sides_[1].choice->currentText());
    if (result_) {
        setRange(fromUs_, toUs_);
        for (const auto& side : sides_) {
            side.gantt->present(result_, trialOf(side));
        }
    }
}

void LabPage::setRange(double fromUs, double toUs) {
    if (!result_) {
        return;
    }
    double endUs = std::max(kShortestUs, result_->workload.lengthUs);
    for (const auto& trial : result_->trials) {
        endUs = std::fmax(endUs, trial.score.all.totalUs);
    }
    const double spanUs = std::clamp(toUs - fromUs, kShortestUs, endUs);
    fromUs_ = std::clamp(fromUs, 0.0, endUs - spanUs);
    toUs_ = fromUs_ + spanUs;
    for (const auto& side : sides_) {
        side.gantt->setRange(fromUs_, toUs_);
    }
}

} // namespace splitscope
