#pragma once

#include "common/latest_job.h"
#include "telemetry/query/monitor.h"

#include <QWidget>

namespace splitscope {

class Workspace;

/// The selected gateway's whole history in one strip, with the visible range and the cursor. Drag it to seek.
class Scrubber final : public QWidget {
public:
    explicit Scrubber(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Overview {
        std::vector<Bin> frames;
        TimelineMarks marks;
    };

    void refresh();
    void drawOverview();
    [[nodiscard]] QRect track() const { return rect().adjusted(6, 3, -6, -3); }
    [[nodiscard]] int pixelOf(TimeUs time) const;

    Workspace& workspace_;
    LatestJob job_;
    /// What the overview was asked for; moving the cursor does not change it.
    std::tuple<std::shared_ptr<const Snapshot>, StreamId, TimeRange, int> subject_;
    Overview overview_;
    QImage picture_;
    bool pictureIsDark_ = false;
};

} // namespace splitscope
