#include "plots/distribution_plot.h"

#include "common/display_text.h"
#include "model/units.h"

namespace splitscope {

DistributionPlot::DistributionPlot(std::array<QString, 2> names, const QString& placeholder)
    : names_(std::move(names)) {
    setMargins({kAxisMargin, 9, 18, 34});
    setPlaceholder(placeholder);
}

void DistributionPlot::present(const std::array<Histogram, 2>& runs) {
    constexpr int kSteps = 200;
    runs_ = runs;
    std::vector<Curve> curves;
    std::vector<double> extremes;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        auto& curve = curves.emplace_back(Curve{kInks.at(run), Curve::Style::Line, 2});
        for (int step = 0; step <= kSteps; ++step) {
            curve.points.emplace_back(100.0 * step / kSteps,
                                      extremes.emplace_back(runs.at(run).quantile(static_cast<double>(step) / kSteps)));
        }
    }
    setPlaceholder({});
    setAxes({Axis::Kind::Linear, 0, 100, formatPercent, tr("frames at most this slow")},
            Axis::logarithmicAround(extremes, formatMs));
    setCurves(std::move(curves));
}

std::optional<Readout> DistributionPlot::readout() const {
    if (!pointer()) {
        return std::nullopt;
    }
    const double percent = std::clamp(std::round(xAt(pointer()->x())), 0.0, 100.0);
    const auto value = [&](std::size_t run) { return shown(formatMs(runs_.at(run).quantile(percent / 100))); };
    return Readout{
        xPixel(percent), tr("p%1").arg(percent), {{names_[0], value(0), kInks[0]}, {names_[1], value(1), kInks[1]}}};
}

} // namespace splitscope
