#pragma once

#include "common/card.h"
#include "common/latest_job.h"
#include "plots/plot.h"
#include "views/lab/lab_result.h"

namespace splitscope {

/// What each instance did under one scheduler. The wheel zooms and a drag pans.
class GanttPlot final : public Plot {
    Q_OBJECT

public:
    explicit GanttPlot(const char* name);

    void present(std::shared_ptr<const LabResult> result, std::size_t trial);
    void setRange(double fromUs, double toUs);
    void clear(const QString& why);
    [[nodiscard]] std::optional<Readout> readout() const override;
    [[nodiscard]] static std::vector<LegendEntry> legend();

signals:
    void rangeWanted(double fromUs, double toUs);

private:
    void requestLanes();
    [[nodiscard]] QRect laneBox(std::size_t lane) const;
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void zoom(double aroundUs, double factor);

    std::shared_ptr<const LabResult> result_;
    std::size_t trial_ = 0;
    double fromUs_ = 0;
    double toUs_ = 1;
    double grabbedUs_ = 0;
    /// What is drawn, which lags behind while a job runs.
    std::shared_ptr<const LabResult> shown_;
    std::vector<Lane> lanes_;
    LatestJob job_;
};

} // namespace splitscope
