#pragma once

#include "common/card.h"
#include "telemetry/query/alerts.h"

class QPushButton;
class QTableView;

namespace splitscope {

class AlertModel;
class Workspace;

/// Lists the alerts, goes to one when it is clicked, and takes the person's answers.
class AlertPanel final : public Card {
    Q_OBJECT

public:
    explicit AlertPanel(Workspace& workspace);

signals:
    void alertOpened();
    void rulesChanged();

private:
    void follow();
    void editRules();

    Workspace& workspace_;
    AlertModel* model_;
    QTableView* table_;
    QPushButton* acknowledge_;
    QPushButton* silence_;
    /// Kept by identity, since rows move as alerts come and go.
    std::optional<AlertRow> chosen_;
};

/// As the person last set them.
[[nodiscard]] AlertRules savedAlertRules();

} // namespace splitscope
