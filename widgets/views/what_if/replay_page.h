#pragma once

#include "formats/scenario_file.h"
#include "views/what_if/link_picker.h"

class QLabel;
class QPushButton;

namespace splitscope {

class Card;
class ComparisonModel;
class DistributionPlot;
class LineLabel;
class RunPlot;

/// A link replayed under the scenario's policy, over what was recorded, or for a trace over the classic rule.
class ReplayPage final : public QWidget {
    Q_OBJECT

public:
    explicit ReplayPage(const Workspace& workspace);

    void reloadLink() { picker_->reload(); }
    void present(const SavedScenario& values, bool canResume);

signals:
    /// A link has been read, which ran like this.
    void linkChosen(const splitscope::PipelineSettings& pipeline);
    void tuned(const splitscope::PolicySpec& policy);
    /// The person wants the selected gateway to run the policy as it is set here.
    void applyWanted(const splitscope::Steering& change);

private:
    [[nodiscard]] PipelineSettings pipeline() const;
    void replay();
    void replayBaseline();
    void showRuns();
    void showProblem(const QString& problem);
    void tuneOrStop();
    void endTuning(const QString& note);
    void apply();

    const Workspace& workspace_;
    LinkPicker* picker_;
    LineLabel* description_;
    QPushButton* tune_;
    QPushButton* apply_;
    QLabel* note_;
    RunPlot* timeline_;
    Card* timelineCard_;
    DistributionPlot* distribution_;
    ComparisonModel* figures_;
    QWidget* details_;

    ChosenLink link_;
    SavedScenario values_;
    bool canResume_ = true;
    /// The baseline and the replay.
    std::array<Run, 2> runs_;
    /// What the baseline was last asked for with.
    std::optional<std::pair<Scenario, double>> baselineInputs_;
    LatestJob baselineJob_;
    LatestJob replayJob_;
    LatestJob tuneJob_;
};

} // namespace splitscope
