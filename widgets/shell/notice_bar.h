#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace splitscope {

class Workspace;

/// Says what went wrong without getting in the way: an error until it is dismissed, a lost source while it is lost.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Workspace& workspace);

    void setError(const QString& message);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* text_;
    QToolButton* dismiss_;
    QString error_;
};

} // namespace splitscope
