#pragma once

#include "common/card.h"
#include "telemetry/query/chips.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace splitscope {

class ValueSlider;

/// The reward at the cursor, beside what it would be with figures that the person sets.
class RewardPanel final : public Card {
    Q_OBJECT

public:
    RewardPanel();

    void present(const ChipsData& chips);

private:
    [[nodiscard]] QGridLayout* layOutTerms();
    void restart();
    void showSliders();
    void showRewards();

    QComboBox* instance_;
    QPushButton* reset_;
    ValueSlider* utilization_;
    ValueSlider* wait_;
    ValueSlider* predicted_;
    ValueSlider* executed_;
    std::vector<std::pair<QLabel*, QLabel*>> terms_;

    std::string chip_;
    RewardInput actual_;
    /// Absent until a slider is touched.
    std::optional<RewardInput> imagined_;
};

} // namespace splitscope
