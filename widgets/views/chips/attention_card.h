#pragma once

#include "telemetry/query/chips.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace splitscope {

class LineLabel;

/// Names the instances that are starved or idle, counts those without a value, and says what had to be assumed.
class AttentionCard final : public QFrame {
    Q_OBJECT

public:
    AttentionCard();

    void present(const ChipsData& chips);
    /// The state that the rows are narrowed to, if any.
    [[nodiscard]] std::optional<InstanceState> filter() const;
    void showAll();

signals:
    void filterChanged();

private:
    LineLabel* counts_;
    LineLabel* starved_;
    LineLabel* idle_;
    QComboBox* filter_;
    QLabel* caveats_;
};

} // namespace splitscope
