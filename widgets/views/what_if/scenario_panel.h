#pragma once

#include "common/policy_sliders.h"
#include "formats/scenario_file.h"

#include <QScrollArea>

#include <set>

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace splitscope {

/// The sliders and switches of a scenario. A replay has those of a policy in place of the bandwidth and the objective.
class ScenarioPanel final : public QScrollArea {
    Q_OBJECT

public:
    ScenarioPanel();

    [[nodiscard]] const SavedScenario& values() const { return values_; }
    [[nodiscard]] bool canResume() const { return canResume_; }
    [[nodiscard]] bool isBeingEdited() const;

    // These emit nothing.

    void setValues(SavedScenario values);
    /// Takes the round trip, the frame rate and whether frames can be resumed, unless the person has set them.
    void adopt(const PipelineSettings& pipeline);
    /// Lets adopt() change everything again.
    void forgetEdits() { editedFields_.clear(); }
    /// As if the person had set the round trip.
    void holdRoundTrip() { editedFields_.insert(&values_.scenario.link.rttMs); }
    void showReplaySettings(bool replay);

signals:
    void edited();

private:
    void addSlider(QBoxLayout& layout, const QString& label, const QString& suffix, SliderScale scale, const char* name,
                   double& field);
    void addSwitch(QBoxLayout& layout, const QString& label, const char* name, bool& field);
    void addLinkSection(QBoxLayout& layout);
    void addPolicySection(QBoxLayout& layout);
    void addCommonSections(QBoxLayout& layout);
    void onEdit(const void* field);
    void showValues();

    SavedScenario values_;
    double inputKilobytes_ = 0;
    bool anyCut_ = true;
    bool canResume_ = true;
    std::set<const void*> editedFields_;

    std::vector<std::pair<ValueSlider*, double*>> sliders_;
    std::vector<std::pair<QCheckBox*, bool*>> switches_;
    std::vector<PolicySlider> policySliders_ = makePolicySliders();
    QComboBox* objective_;
    QComboBox* policy_;
    QWidget* linkSection_;
    QWidget* policySection_;
};

} // namespace splitscope
