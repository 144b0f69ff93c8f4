#pragma once

#include "common/latest_job.h"

#include <QObject>

#include <optional>

class QWidget;

namespace splitscope {

class Source;
class Workspace;
struct Actions;

/// Opens logs, profiles and connections for the window, asks what it must, and keeps the recent list.
class Opener final : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& workspace, const Actions& actions, QWidget* window);

    /// Paths and URLs. Profiles are told by their extension; the rest become one session.
    void open(const QStringList& targets);
    void openDemo();

signals:
    /// Something is being opened, so an earlier error no longer holds.
    void started();
    void profileOpened();
    void failed(const QString& message);

private:
    void openSession(std::vector<std::unique_ptr<Source>> sources);
    void openProfile(const QString& path, std::optional<double> inputBytes);
    void askInputSize(const QString& path);
    void browse(const QStringList& filters);
    void toggleRecording();
    void remember(const QStringList& targets);

    Workspace& workspace_;
    const Actions& actions_;
    QWidget* window_;
    QStringList recent_;
    LatestJob profileJob_;
};

} // namespace splitscope
