#pragma once

#include "common/latest_job.h"
#include "telemetry/record.h"

#include <QDialog>

class QPushButton;

namespace splitscope {

class CommandForm;
class CommandModel;
class Workspace;

/// Shows what a command would do to some gateways, sends it, and shows what became of it.
class ControlDialog final : public QDialog {
    Q_OBJECT

public:
    /// There is at least one gateway.
    ControlDialog(Workspace& workspace, std::vector<std::string> gateways, QWidget* parent);

    /// Fills the form in; nothing is sent until the person has seen the effect.
    void proposePolicy(const Steering& change);

private:
    void refresh();
    void send();

    Workspace& workspace_;
    std::vector<std::string> gateways_;
    CommandForm* form_;
    CommandModel* model_;
    QPushButton* send_;
    QPushButton* undo_;
    /// By row, until the form is edited again.
    std::map<std::size_t, Record> sent_;
    LatestJob job_;
};

} // namespace splitscope
