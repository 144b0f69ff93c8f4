#pragma once

#include "common/card.h"
#include "plots/plot.h"
#include "split/what_if.h"

namespace splitscope {

/// Latency against split point, with its parts and margin, and the best and the current split marked.
class SplitCurvePlot final : public Plot {
public:
    SplitCurvePlot();

    void present(const SplitCurve& curve, std::optional<std::size_t> current);
    void clear(const QString& why);

    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    void paintMargin(QPainter& painter) const;
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    [[nodiscard]] QPointF pointOf(std::size_t split, double ms) const;

    SplitCurve curve_;
    std::optional<std::size_t> current_;
};

/// Rows for the edge, link and cloud parts of a latency.
[[nodiscard]] std::vector<Readout::Row> partRows(double edgeMs, double transferMs, double cloudMs);
[[nodiscard]] std::vector<LegendEntry> partLegend(Swatch swatch);

} // namespace splitscope
