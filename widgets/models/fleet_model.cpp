#include "models/fleet_model.h"

#include "common/display_text.h"
#include "common/workspace.h"

#include <QAbstractItemView>

namespace splitscope {
namespace {

Cell splitCell(const StreamStatus& status) {
    if (!status.split) {
        return Cell::number(kMissing, "–");
    }
    return {splitText(status.profile.get(), *status.split),
            static_cast<double>(*status.split),
            splitInk(*status.split, status.profile ? status.profile->layers.size() : 0),
            Cell::Kind::Pill,
            {},
            status.pinned ? QObject::tr("pinned") : QString()};
}

Cell partsCell(const Summary& frames) {
    const auto shares = partShares(frames);
    const auto* const largest = std::ranges::max_element(shares);
    if (*largest == 0) {
        return Cell::number(kMissing, "–");
    }
    const std::array names{QObject::tr("edge %1%"), QObject::tr("link %1%"), QObject::tr("cloud %1%")};
    const auto part = static_cast<std::size_t>(largest - shares.begin());
    return {names.at(part).arg(qRound(100 * *largest)),
            static_cast<double>(2 * part) + *largest,
            &Theme::text,
            Cell::Kind::Parts,
            {shares.begin(), shares.end()}};
}

/// The health, with whatever casts doubt on the row's figures.
Cell stateCell(const StreamStatus& status) {
    auto state = healthCell(status);
    if (state.aside.isEmpty() && status.missingRecords > 0) {
        state.aside = QObject::tr("%1 records missing").arg(status.missingRecords);
    } else if (state.aside.isEmpty() && status.skew != 0) {
        state.aside = QObject::tr("clock %1%2").arg(status.skew > 0 ? "+" : "−", durationText(std::abs(status.skew)));
    }
    return state;
}

} // namespace

Cell healthCell(const StreamStatus& status) {
    const int rank = static_cast<int>(status.health);
    switch (status.health) {
    case Health::Down:
        return {QObject::tr("Down"),
                rank,
                &Theme::bad,
                Cell::Kind::Square,
                {},
                durationText(status.silentFor),
                QObject::tr("Down for %1").arg(durationText(status.silentFor))};
    case Health::Stale:
        return {QObject::tr("Stale"),
                rank,
                &Theme::bad,
                Cell::Kind::Square,
                {},
                durationText(status.silentFor),
                QObject::tr("Silent for %1").arg(durationText(status.silentFor))};
    case Health::WeakLink:
        return {QObject::tr("Weak link"), rank, &Theme::warning, Cell::Kind::Triangle};
    case Health::Ok:
        return {QObject::tr("OK"), rank, &Theme::good, Cell::Kind::Dot};
    case Health::NotYetSeen:
        break;
    }
    return {QObject::tr("No data"), rank, &Theme::faint, Cell::Kind::Dot};
}

FleetModel::FleetModel(Workspace& workspace, QObject* parent)
    : TableModel({{tr("Gateway"), 150},
                  {tr("State"), 150},
                  {tr("Model"), 165},
                  {tr("Split"), 175},
                  {tr("Uplink"), 95, Qt::AlignRight, tr("Filtered, where the gateway filters")},
                  {tr("p50"), 80, Qt::AlignRight, tr("Median latency over the minute before the cursor")},
                  {tr("p99"), 80, Qt::AlignRight, tr("99th percentile over the minute before the cursor")},
                  {tr("Time goes to"), 180, Qt::AlignLeft, tr("Edge, link and cloud shares of that minute's latency")},
                  {tr("Latency, last minute"), 165}},
                 parent) {
    connect(&workspace, &Workspace::fleetChanged, this, [this, &workspace] {
        replaceRows(workspace.fleet().size(), [&] {
            rows_ = workspace.fleet();
            sortKeys_ = {};
        });
    });
}

const QVariant& FleetModel::sortKey(const QModelIndex& index) const {
    auto& keys = sortKeys_.at(static_cast<std::size_t>(index.column()));
    for (auto row = keys.size(); row < rows_.size(); ++row) {
        const auto content = cell(row, index.column());
        keys.push_back(content.sortKey.isValid() ? content.sortKey : content.text.toLower());
    }
    return keys[static_cast<std::size_t>(index.row())];
}

Cell FleetModel::cell(std::size_t row, int column) const {
    const auto& status = rows_[row].status;
    switch (column) {
    case Gateway:
        return {.text = shown(status.id.label()), .aside = status.simulated ? tr("simulated") : QString()};
    case State:
        return stateCell(status);
    case Model:
        return {.text = status.profile ? shown(status.profile->model) : (status.classic ? tr("classic engine") : "–"),
                .aside = status.profile && status.profile->basis == Basis::Modelled ? tr("modelled") : QString()};
    case Split:
        return splitCell(status);
    case Uplink:
        return Cell::number(status.uplinkMbps, formatMbps(status.uplinkMbps));
    case P50:
        return Cell::number(status.p50Ms, formatMs(status.p50Ms));
    case P99:
        return Cell::number(status.p99Ms, formatMs(status.p99Ms));
    case Parts:
        return partsCell(status.frames);
    default:
        return {{},
                valueOr(rows_[row].sparklineMs.back(), -1),
                &Theme::accent,
                Cell::Kind::Sparkline,
                rows_[row].sparklineMs};
    }
}

FleetFilter::FleetFilter(FleetModel& fleet, QObject* parent) : QSortFilterProxyModel(parent), fleet_(fleet) {
    setSourceModel(&fleet);
}

void FleetFilter::setWords(const QString& text) {
    words_ = text.split(' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

void FleetFilter::bindSelection(QAbstractItemView& view, Workspace& workspace) {
    const auto follow = [this, &view, &workspace] {
        const auto isSubject = [&](const QModelIndex& row) {
            return row.isValid() && idAt(row) == workspace.selection();
        };
        if (isSubject(view.currentIndex())) {
            return;
        }
        for (int row = 0; row < rowCount(); ++row) {
            if (isSubject(index(row, 0))) {
                view.selectionModel()->setCurrentIndex(index(row, 0),
                                                       QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            }
        }
    };
    connect(&workspace, &Workspace::fleetChanged, &view, follow);
    connect(&workspace, &Workspace::subjectChanged, &view, follow);
    connect(&view, &QAbstractItemView::pressed, &workspace,
            [this, &workspace](const QModelIndex& row) { workspace.select(idAt(row)); });
    // Keys move the current row too. So does a filter that hides it, but then the view does not have the focus.
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, &workspace,
            [this, &view, &workspace](const QModelIndex& row) {
                if (row.isValid() && view.hasFocus() && idAt(row) != workspace.selection()) {
                    workspace.select(idAt(row));
                }
            });
}

bool FleetFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    return QVariant::compare(fleet_.sortKey(left), fleet_.sortKey(right)) == QPartialOrdering::Less;
}

bool FleetFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return std::ranges::all_of(words_, [&](const QString& word) {
        return std::ranges::any_of(
            std::array{FleetModel::Gateway, FleetModel::State, FleetModel::Model, FleetModel::Split}, [&](int column) {
                return fleet_.index(row, column).data().toString().contains(word, Qt::CaseInsensitive);
            });
    });
}

} // namespace splitscope
