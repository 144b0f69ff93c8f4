#pragma once

#include "common/value_slider.h"
#include "vlfs/training.h"

#include <QScrollArea>

class QBoxLayout;

namespace splitscope {

/// The lab's sliders.
class LabPanel final : public QScrollArea {
    Q_OBJECT

public:
    LabPanel();

    /// Without what comes from files.
    [[nodiscard]] WorkloadSpec workload() const;
    [[nodiscard]] TrainingSetup training() const;
    void reset();

signals:
    /// Not for those that only matter to the next training.
    void edited();

private:
    enum class Kind : std::uint8_t { Amount, Count, ForTraining };

    void addSlider(const char* key, const QString& label, const QString& suffix, SliderScale scale,
                   Kind kind = Kind::Amount);
    [[nodiscard]] std::size_t countOf(const char* key) const;

    QBoxLayout* layout_;
    SettingValues values_;
    std::map<std::string, ValueSlider*, std::less<>> sliders_;
};

} // namespace splitscope
