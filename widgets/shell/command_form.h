#pragma once

#include "common/latest_job.h"
#include "common/policy_sliders.h"
#include "telemetry/store/snapshot.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace splitscope {

/// The fields that make up a command.
class CommandForm final : public QWidget {
    Q_OBJECT

public:
    /// The fields start from this gateway's figures.
    CommandForm(const Steering& steering, std::size_t split);

    /// Nothing while the form is incomplete.
    [[nodiscard]] std::optional<CommandRecord> command() const;
    void choosePolicy(const Steering& change);
    void chooseUndo();

signals:
    void edited();

private:
    [[nodiscard]] QWidget* makePolicyPage(const Steering& steering);
    [[nodiscard]] QWidget* makeProfilePage();
    void showSettings(const SettingValues& settings);
    void readProfileFile(const QString& path);

    QComboBox* action_;
    QSpinBox* split_;
    QComboBox* policy_;
    QLabel* profileNote_;
    std::vector<PolicySlider> sliders_;
    /// Only those that the person has changed, so that each gateway keeps its others.
    SettingValues settings_;
    std::shared_ptr<const Profile> profile_;
    LatestJob job_;
};

} // namespace splitscope
