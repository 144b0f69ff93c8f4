#pragma once

#include "common/latest_job.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace splitscope {

class Workspace;

/// One page of the console. It asks for new data only while it is on screen.
class View : public QWidget {
public:
    explicit View(Workspace& workspace);

    /// Whether the list of gateways belongs beside it.
    [[nodiscard]] virtual bool followsSelection() const { return true; }
    /// Whether it has nothing to show until a source is open.
    [[nodiscard]] virtual bool needsSource() const { return true; }
    /// Those that a command would go to; at least one.
    [[nodiscard]] virtual std::vector<std::string> chosenGateways() const;

protected:
    virtual void refresh() = 0;

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] LatestJob& job() { return job_; }
    /// The widget to lay the view out in.
    [[nodiscard]] QWidget* content() const { return content_; }
    void showContent();
    /// Shows why there is nothing here, and what to do about it.
    void showEmpty(const QString& title, const QString& hint);
    /// The empty state of a session with no gateway yet.
    void showWaiting();

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Workspace& workspace_;
    LatestJob job_;
    QStackedLayout* pages_;
    QWidget* content_;
    QLabel* emptyTitle_;
    QLabel* emptyHint_;
};

} // namespace splitscope
