#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace splitscope {

class LineLabel;
class Workspace;
struct Actions;

/// Sources at the left, views in the middle, and the state of the source at the right.
class TopBar final : public QFrame {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, const Actions& actions);

private:
    void refresh();
    void countAlerts();
    void showSkipped();

    Workspace& workspace_;
    QAction* record_;
    QAction* alerts_;
    LineLabel* source_;
    QLabel* simulated_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QToolButton* skipped_;
    bool alarmed_ = false;
    bool recording_ = false;
};

} // namespace splitscope
