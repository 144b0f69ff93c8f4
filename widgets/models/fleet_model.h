#pragma once

#include "models/table_model.h"
#include "telemetry/query/fleet.h"

#include <QSortFilterProxyModel>

class QAbstractItemView;

namespace splitscope {

class Workspace;

/// The workspace's fleet, a row for each stream.
class FleetModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Gateway, State, Model, Split, Uplink, P50, P99, Parts, Trend };

    FleetModel(Workspace& workspace, QObject* parent);

    [[nodiscard]] const StreamStatus& status(int row) const { return rows_[static_cast<std::size_t>(row)].status; }
    /// Made once for each update, since sorting asks for each many times.
    [[nodiscard]] const QVariant& sortKey(const QModelIndex& index) const;

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::vector<FleetRow> rows_;
    mutable std::array<std::vector<QVariant>, Trend + 1> sortKeys_;
};

/// Sorts the fleet and filters it by words, each of which must occur in the gateway, state, model or split.
class FleetFilter final : public QSortFilterProxyModel {
public:
    FleetFilter(FleetModel& fleet, QObject* parent);

    [[nodiscard]] const StreamId& idAt(const QModelIndex& row) const {
        return fleet_.status(mapToSource(row).row()).id;
    }
    void setWords(const QString& text);
    /// Makes the view's current row and the workspace's selection follow each other.
    void bindSelection(QAbstractItemView& view, Workspace& workspace);

private:
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

    FleetModel& fleet_;
    QStringList words_;
};

[[nodiscard]] Cell healthCell(const StreamStatus& status);

} // namespace splitscope
