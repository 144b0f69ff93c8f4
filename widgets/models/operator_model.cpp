#include "models/operator_model.h"

#include "common/display_text.h"

namespace splitscope {
namespace {

/// From easy to hard, for levels and regimes alike.
constexpr std::array<Ink, 3> kSeverity{&Theme::faint, &Theme::accent, &Theme::bad};

Cell parameterCell(const std::optional<Parameter>& parameter) {
    if (!parameter) {
        return Cell::number(kMissing, "–");
    }
    const QString level = levelName(parameter->level.level);
    const bool outside = parameter->level.outOfRange;
    return {.text = level + (outside ? "*" : ""),
            .sortKey = static_cast<double>(parameter->value),
            .aside = QString::number(parameter->value),
            .tooltip = outside
                           ? QObject::tr("%1 is outside the pool, so it takes the nearest level").arg(parameter->value)
                           : QString()};
}

template <typename Severity>
Cell severityCell(Severity value, const char* name) {
    return {name, static_cast<double>(value), kSeverity.at(static_cast<std::size_t>(value)), Cell::Kind::Pill};
}

} // namespace

OperatorModel::OperatorModel(QObject* parent)
    : TableModel({{"#", 42, Qt::AlignRight},
                  {tr("Layer"), 150},
                  {tr("Batch"), 62},
                  {tr("In channels"), 104},
                  {tr("Out channels"), 112},
                  {tr("Size"), 96, Qt::AlignLeft, tr("The longer of the input's height and width")},
                  {tr("Class"), 86, Qt::AlignLeft, tr("The median of the levels, rounded up")},
                  {tr("Working set"), 104, Qt::AlignRight, tr("Inputs, outputs and weights")},
                  {tr("Regime"), 104, Qt::AlignLeft, tr("The working set against the cache")},
                  {tr("Edge"), 140, Qt::AlignLeft, tr("As profiled")},
                  {tr("Cloud"), 86, Qt::AlignRight, tr("As profiled")},
                  {tr("Live"), 112, Qt::AlignLeft, tr("As the gateway last reported it, and where it ran")}},
                 parent) {}

void OperatorModel::present(OperatorRows rows) {
    if (rows.profile == rows_.profile && rows.layerTimes == rows_.layerTimes) {
        return;
    }
    replaceRows(rows.buckets.size(), [&] {
        rows_ = std::move(rows);
        slowestEdgeMs_ = std::ranges::max_element(rows_.profile->layers, {}, &Layer::edgeMs)->edgeMs;
    });
}

Cell OperatorModel::cell(std::size_t row, int column) const {
    const auto& layer = rows_.profile->layers[row];
    const auto& bucket = rows_.buckets[row];
    switch (column) {
    case Number:
        return {QString::number(row + 1), static_cast<double>(row), &Theme::muted};
    case Name:
        return {.text = shown(layer.name), .aside = layer.op ? shown(layer.op->type) : QString()};
    case Class:
        return bucket.complexity ? severityCell(*bucket.complexity, levelName(*bucket.complexity))
                                 : Cell::number(kMissing, "–");
    case WorkingSet:
        return Cell::number(static_cast<double>(bucket.workingSetBytes),
                            formatBytes(static_cast<double>(bucket.workingSetBytes)));
    case CacheRegime:
        return severityCell(bucket.regime, regimeName(bucket.regime));
    case Edge:
        return {shown(formatMs(layer.edgeMs)),
                layer.edgeMs,
                &Theme::edge,
                Cell::Kind::Bar,
                {slowestEdgeMs_ > 0 ? layer.edgeMs / slowestEdgeMs_ : 0}};
    case Cloud:
        return Cell::number(layer.cloudMs, formatMs(layer.cloudMs));
    case Live:
        return liveCell(row);
    default:
        return parameterCell(bucket.parameters.at(static_cast<std::size_t>(column - Batch)));
    }
}

Cell OperatorModel::liveCell(std::size_t row) const {
    const auto [edgeMs, cloudMs] = rows_.layerTimes ? rows_.layerTimes->at(row) : std::pair(kMissing, kMissing);
    const double ms = valueOr(edgeMs, cloudMs);
    auto result = Cell::number(ms, formatMs(ms));
    if (!isMissing(ms)) {
        result.aside = isMissing(edgeMs) ? tr("cloud") : tr("edge");
    }
    return result;
}

} // namespace splitscope
