#pragma once

#include "split/what_if.h"
#include "views/view.h"

class QPushButton;

namespace splitscope {

class LineLabel;
class ProfilePicker;
class ScenarioPanel;
class SplitCurvePlot;
class SweepPlot;

/// Where to cut under conditions that the person sets. It follows its subject until a slider is touched.
class WhatIfView final : public View {
    Q_OBJECT

public:
    WhatIfView(Workspace& workspace, QAction* openProfile);

    [[nodiscard]] bool needsSource() const override { return false; }

private:
    struct Answer {
        Scenario scenario;
        SplitCurve curve;
        std::vector<SweepPoint> sweep;
    };

    void refresh() override;
    void restart();
    void solve();
    void present(Answer answer);

    ProfilePicker* picker_;
    ScenarioPanel* panel_;
    QPushButton* reset_;
    LineLabel* verdict_;
    LineLabel* detail_;
    QLabel* advice_;
    SplitCurvePlot* curve_;
    SweepPlot* sweep_;
    QWidget* results_;
    LatestJob startJob_;
    bool edited_ = false;
    /// Where the gateway was cutting when the scenario was taken from it.
    std::optional<std::size_t> gatewaySplit_;
};

} // namespace splitscope
