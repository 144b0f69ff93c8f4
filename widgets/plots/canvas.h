#pragma once

#include "plots/plot.h"

#include <qcustomplot.h>

namespace splitscope {

/// The QCustomPlot behind a Plot. It is never shown; its owner lends it a painter.
class Plot::Canvas final : public QCustomPlot {
public:
    explicit Canvas(std::function<void(QPainter&)> paintUnder);

    void setAxes(const Axis& x, const Axis& y, const Axis& rightY);
    void setCurves(std::vector<Curve> curves);
    void paint(QCPPainter& painter, const QRect& bounds, QMargins margins);

private:
    void rebuildGraphs();

    std::vector<Curve> curves_;
    bool graphsAreStale_ = false;
    const Theme* coloredFor_ = nullptr;
};

} // namespace splitscope
