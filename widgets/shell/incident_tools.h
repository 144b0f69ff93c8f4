#pragma once

#include "common/latest_job.h"

#include <QObject>

class QWidget;

namespace splitscope {

class Workspace;
struct Actions;

/// What the window does with a stretch of time: the A and B cursors, notes, exports and comparisons.
class IncidentTools final : public QObject {
    Q_OBJECT

public:
    /// `wholeFleet` says whether the view on screen is about every gateway.
    IncidentTools(Workspace& workspace, const Actions& actions, std::function<bool()> wholeFleet, QWidget* window);

signals:
    /// How an export is going, or went.
    void told(const QString& message);

private:
    void addNote();
    void chooseExport();
    void exportTo(const QString& path);

    Workspace& workspace_;
    std::function<bool()> wholeFleet_;
    QWidget* window_;
    LatestJob job_;
};

} // namespace splitscope
