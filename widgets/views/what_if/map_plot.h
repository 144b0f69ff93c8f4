#pragma once

#include "plots/plot.h"
#include "split/cut_map.h"
#include "telemetry/query/rerun.h"

namespace splitscope {

/// The fastest cut over bandwidth and one other figure, with the scenario and a gateway's history on it.
class MapPlot final : public Plot {
    Q_OBJECT

public:
    MapPlot();

    void setMap(std::vector<MapRow> rows, MapAxis axis, std::size_t layers);
    /// `ranges` are the scenario's own, whose ends are marked.
    void setScenario(const Scenario& scenario, std::vector<CutRange> ranges);
    void setPinned(std::optional<Scenario> pinned);
    void setHistory(std::vector<Conditions> history);

    [[nodiscard]] std::optional<Readout> readout() const override;

signals:
    /// The person has clicked on a bandwidth and a value of the other axis.
    void picked(double mbps, double value);

private:
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    void paintNames(QPainter& painter) const;
    void paintBreakEvens(QPainter& painter) const;
    void mousePressEvent(QMouseEvent* event) override;

    /// Inside the area, however far out the figures are.
    [[nodiscard]] QPointF pointOf(const Conditions& conditions) const;
    [[nodiscard]] int leftOf(double mbps) const;
    [[nodiscard]] const MapRow& rowAt(int y) const;

    std::vector<MapRow> rows_;
    MapAxis axis_ = MapAxis::EdgeSpeed;
    std::size_t layers_ = 0;
    Conditions chosen_{};
    std::optional<Conditions> pinned_;
    std::vector<CutRange> ranges_;
    std::vector<Conditions> history_;
};

} // namespace splitscope
