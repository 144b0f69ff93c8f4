#pragma once

#include <QFrame>

class QComboBox;

namespace splitscope {

class LineLabel;
class Workspace;
struct Actions;

/// The controls of the timeline.
class PlaybackBar final : public QFrame {
    Q_OBJECT

public:
    PlaybackBar(Workspace& workspace, const Actions& actions);

private:
    void bindActions();
    void setSpeedRow(int row);
    void refresh();

    Workspace& workspace_;
    const Actions& actions_;
    QComboBox* speed_;
    LineLabel* clock_;
    LineLabel* date_;
    QWidget* live_;
    bool moving_ = false;
};

} // namespace splitscope
