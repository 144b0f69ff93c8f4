#pragma once

#include <QWidget>

namespace splitscope {

struct Actions;

/// What the window shows before any source is open: the ways to start, and the recent ones.
class WelcomePage final : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Actions& actions);

signals:
    void recentChosen(const QString& target);
};

} // namespace splitscope
