#pragma once

#include "common/latest_job.h"
#include "telemetry/query/explanation.h"

#include <QFrame>

class QPushButton;

namespace splitscope {

class LineLabel;
class Workspace;

/// Says why the range between the A and B cursors was slow. It shows only while there is one.
class SelectionPanel final : public QFrame {
    Q_OBJECT

public:
    SelectionPanel(Workspace& workspace, QAction* exportRange);

    void refresh();

private:
    void present(const Explanation& explanation);

    Workspace& workspace_;
    LineLabel* cause_;
    LineLabel* saving_;
    LineLabel* ends_;
    QPushButton* slowest_;
    TimeUs slowestTime_ = 0;
    std::tuple<std::shared_ptr<const Snapshot>, StreamId, TimeRange> subject_;
    LatestJob job_;
};

} // namespace splitscope
