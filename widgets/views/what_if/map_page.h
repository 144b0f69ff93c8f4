#pragma once

#include "common/card.h"
#include "common/latest_job.h"
#include "split/cut_map.h"

class QComboBox;

namespace splitscope {

class MapPlot;
class Workspace;

/// Keeps a MapPlot up to date. A map takes many solves, so it is made again only when what it shows has changed.
class MapPage final : public Card {
    Q_OBJECT

public:
    explicit MapPage(const Workspace& workspace);

    void present(const Scenario& scenario, std::vector<CutRange> ranges);
    void setPinned(std::optional<Scenario> pinned);
    /// Draws the selected gateway's last day up to the cursor, or the selected range.
    void refreshHistory();

signals:
    /// The same scenario, at the place that the person has clicked on.
    void moved(const splitscope::Scenario& scenario);

private:
    [[nodiscard]] MapAxis axis() const;
    void remap();

    const Workspace& workspace_;
    MapPlot* plot_;
    QComboBox* axis_;
    Scenario scenario_;
    std::pair<Scenario, MapAxis> mapped_;
    LatestJob mapJob_;
    LatestJob historyJob_;
};

} // namespace splitscope
