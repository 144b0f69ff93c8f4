#include "views/what_if/map_page.h"

#include "common/controls.h"
#include "common/workspace.h"
#include "views/what_if/map_plot.h"

#include <QBoxLayout>
#include <QComboBox>

namespace splitscope {

MapPage::MapPage(const Workspace& workspace)
    : Card(tr("Fastest cut"), nullptr,
           {{tr("the gateway's history"), &Theme::accent, Swatch::Dot},
            {tr("break-even"), &Theme::text, Swatch::Diamond},
            {tr("this scenario"), &Theme::text, Swatch::Ring}}),
      workspace_(workspace), plot_(new MapPlot), axis_(makeChoice(tr("Vertical axis"), "mapAxis")) {
    axis_->addItems({tr("by edge speed"), tr("by round trip")});
    addToHeader(axis_);
    body()->addWidget(plot_, 1);
    connect(axis_, &QComboBox::currentIndexChanged, this, &MapPage::remap);
    connect(plot_, &MapPlot::picked, this, [this](double mbps, double value) {
        auto scenario = scenario_;
        scenario.link.mbps = mbps;
        (axis() == MapAxis::EdgeSpeed ? scenario.settings.edgeSpeed : scenario.link.rttMs) = value;
        emit moved(scenario);
    });
}

MapAxis MapPage::axis() const {
    return static_cast<MapAxis>(axis_->currentIndex());
}

void MapPage::present(const Scenario& scenario, std::vector<CutRange> ranges) {
    scenario_ = scenario;
    plot_->setScenario(scenario, std::move(ranges));
    remap();
}

void MapPage::setPinned(std::optional<Scenario> pinned) {
    plot_->setPinned(std::move(pinned));
}

void MapPage::remap() {
    auto scenario = scenario_;
    scenario.link.mbps = scenario.jitterMs = 0;
    (axis() == MapAxis::EdgeSpeed ? scenario.settings.edgeSpeed : scenario.link.rttMs) = 1;
    if (const std::pair wanted(scenario, axis()); !scenario.profile || std::exchange(mapped_, wanted) == wanted) {
        return;
    }
    const auto layers = scenario.profile->layers.size();
    // Each edge speed is a whole new envelope, so a large model gets fewer of them.
    const int rows = axis() == MapAxis::EdgeSpeed ? std::clamp(static_cast<int>(60'000 / layers), 15, 300) | 1 : 301;
    mapJob_.runCancellable(
        [scenario, along = axis(), rows](const IsCancelled& isCancelled) {
            return cutMap(scenario, along, rows, isCancelled);
        },
        [this, along = axis(), layers](std::vector<MapRow> map) { plot_->setMap(std::move(map), along, layers); });
}

void MapPage::refreshHistory() {
    constexpr int kDots = 400;
    const auto& timeline = workspace_.timeline();
    const TimeRange lastDay{std::max(timeline.extent().start, timeline.cursor() - 24 * (60 * kMinute)),
                            timeline.cursor()};
    historyJob_.run(
        [snapshot = workspace_.state().data, id = workspace_.selection(), isOwn = !workspace_.pickedProfile(),
         range = timeline.selection().empty() ? lastDay : timeline.selection()] {
            auto history = conditionsOver(snapshot->find(id), range, kDots);
            // Its edge speed is relative to its own profile, and says nothing of another.
            for (auto& conditions : history) {
                conditions.edgeSpeed = isOwn ? conditions.edgeSpeed : 1;
            }
            return history;
        },
        [this](std::vector<Conditions> history) { plot_->setHistory(std::move(history)); });
}

} // namespace splitscope
