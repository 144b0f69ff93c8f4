#pragma once

#include "split/what_if.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace splitscope {

class LineLabel;

/// A scenario's answer in words, beside that of a pinned one.
class SummaryCard final : public QFrame {
    Q_OBJECT

public:
    SummaryCard();

    void present(const Scenario& scenario, const SplitCurve& curve, const SplitCurve* pinned);
    void showProblem(const QString& title, const QString& hint);
    /// Empty for a gateway with one stream.
    void setJointPlan(const QString& sentence);

signals:
    void pinToggled(bool pinned);

private:
    LineLabel* verdict_;
    LineLabel* detail_;
    LineLabel* contrast_;
    QLabel* jointPlan_;
    QLabel* advice_;
    QPushButton* pin_;
};

} // namespace splitscope
