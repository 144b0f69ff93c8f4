#pragma once

#include "plots/plot.h"
#include "telemetry/store/series.h"

namespace splitscope {

class Workspace;

/// A plot over the timeline. The wheel zooms, a drag pans or with Shift selects, a click moves the cursor and a double
/// click shows everything, in all time plots at once.
class TimePlot : public Plot {
public:
    explicit TimePlot(Workspace& workspace);

    [[nodiscard]] std::optional<Readout> readout() const final;

protected:
    /// `range` is the one that the data was fetched for.
    void setRange(TimeRange range, const Axis& y);
    [[nodiscard]] virtual std::optional<Readout> readoutAt(TimeUs time) const = 0;

    [[nodiscard]] int timePixel(TimeUs time) const;
    /// The columns that a stretch of time covers: at least one, so that no sample is invisible.
    [[nodiscard]] std::pair<int, int> columnsOf(TimeUs start, TimeUs end) const;
    [[nodiscard]] const Bin* binAt(const std::vector<Bin>& bins, TimeUs time) const;
    [[nodiscard]] TimeUs pixelTime() const { return range_.length() / std::max(1, area().width()); }
    [[nodiscard]] static QString timeTitle(TimeUs time);

    void paintOver(QPainter& painter) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] double fractionAt(double pixel) const;
    [[nodiscard]] TimeUs timeAt(double fraction) const;

    Workspace& workspace_;
    TimeRange range_{0, kSecond};
    std::optional<double> pressedAt_;
    std::optional<TimeUs> selectsFrom_;
    bool dragging_ = false;
};

} // namespace splitscope
