#pragma once

#include "plots/time_plot.h"
#include "telemetry/query/chips.h"

namespace splitscope {

/// Room at the left of the chip plots for an instance's name.
inline constexpr QMargins kChipPlotMargins{168, 8, 10, 20};
/// Rows are never thinner, so each has its name. The rest are scrolled to.
inline constexpr int kInstanceRowHeight = 15;

/// Dark when idle and bright when full, with a visible step at the reward's target.
[[nodiscard]] QColor utilizationColor(double percent);

/// The stripe of `area` for one of `rows` instances.
[[nodiscard]] QRect instanceRow(const QRect& area, std::size_t row, std::size_t rows);

/// Utilisation over time, a row for each instance.
class Heatmap final : public TimePlot {
public:
    explicit Heatmap(Workspace& workspace);

    void present(std::shared_ptr<const ChipsData> chips);
    void highlight(std::string chip, std::string instance) { highlighted_ = {std::move(chip), std::move(instance)}; }

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    [[nodiscard]] std::optional<Readout> readoutAt(TimeUs time) const override;

    std::shared_ptr<const ChipsData> chips_ = std::make_shared<ChipsData>();
    std::pair<std::string, std::string> highlighted_;
};

/// The key to the heatmap's colours.
class HeatScale final : public QWidget {
public:
    HeatScale() { setFixedSize(250, 18); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace splitscope
