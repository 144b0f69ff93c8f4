#pragma once

#include "split/what_if.h"

#include <QScrollArea>

class QCheckBox;

namespace splitscope {

class ValueSlider;

/// The sliders and switches of a scenario.
class ScenarioPanel final : public QScrollArea {
    Q_OBJECT

public:
    ScenarioPanel();

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    /// Emits nothing.
    void setScenario(Scenario scenario);
    [[nodiscard]] bool isBeingEdited() const;

signals:
    void edited();

private:
    Scenario scenario_;
    std::vector<std::pair<ValueSlider*, double*>> sliders_;
    std::vector<std::pair<QCheckBox*, bool*>> switches_;
    double inputKilobytes_ = 0;
};

} // namespace splitscope
