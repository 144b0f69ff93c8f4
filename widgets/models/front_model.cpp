#include "models/front_model.h"

#include "common/display_text.h"
#include "model/units.h"

namespace splitscope {
namespace {

double figureOf(const Candidate& candidate, std::size_t column) {
    return std::array{0.0, candidate.latency.totalMs(), candidate.framesPerSecond, candidate.energyMj,
                      candidate.cut.uploadBytes}
        .at(column);
}

} // namespace

FrontModel::FrontModel(QObject* parent)
    : TableModel(
          {{tr("Cut"), 220},
           {tr("Latency"), 150},
           {tr("Frames a second"), 150, Qt::AlignLeft, tr("With edge, link and cloud each on a different frame")},
           {tr("Edge energy"), 150, Qt::AlignLeft, tr("For a frame, from the powers under Scenario")},
           {tr("Sent"), 150}},
          parent) {}

void FrontModel::present(std::vector<Candidate> front, const SplitCurve& curve) {
    replaceRows(front.size(), [&] {
        front_ = std::move(front);
        profile_ = curve.profile;
        best_ = curve.best().cut;
        largest_ = {};
        for (const auto& candidate : front_) {
            for (std::size_t column = 0; column < largest_.size(); ++column) {
                largest_.at(column) = std::fmax(largest_.at(column), figureOf(candidate, column));
            }
        }
    });
}

Cell FrontModel::cell(std::size_t row, int column) const {
    const auto& candidate = front_[row];
    if (column == Name) {
        return {.text = shown(cutName(*profile_, candidate.cut)),
                .aside = candidate.cut == best_ ? tr("best") : QString()};
    }
    const auto at = static_cast<std::size_t>(column);
    const double figure = figureOf(candidate, at);
    const std::array formats{formatNumber, formatMs, formatNumber, formatMj, formatBytes};
    const std::array inks{&Theme::text, &Theme::accent, &Theme::good, &Theme::edge, &Theme::link};
    Cell result{shown(formats.at(at)(figure))};
    if (std::isfinite(figure)) {
        result.kind = Cell::Kind::Bar;
        result.ink = inks.at(at);
        result.values = {figure > 0 ? figure / largest_.at(at) : 0};
    }
    return result;
}

} // namespace splitscope
