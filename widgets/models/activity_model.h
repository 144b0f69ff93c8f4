#pragma once

#include "models/table_model.h"
#include "telemetry/query/monitor.h"

namespace splitscope {

/// One stream's migrations, newest first. Those after the cursor are dimmed.
class MigrationModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Time, Move, Reason };

    explicit MigrationModel(QObject* parent);

    /// Returns whether anything changed.
    bool present(const MonitorData& monitor);
    [[nodiscard]] TimeUs timeOf(int row) const { return event(static_cast<std::size_t>(row)).time; }
    /// The latest at or before the cursor; invalid if there is none.
    [[nodiscard]] QModelIndex inForce() const { return index(static_cast<int>(migrations_.size() - past_), 0); }

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;
    [[nodiscard]] QString tooltip(std::size_t row, int column) const override;
    [[nodiscard]] const History<MigrationRecord>::Event& event(std::size_t row) const {
        return migrations_[migrations_.size() - 1 - row];
    }

    History<MigrationRecord> migrations_;
    History<Profile> profiles_;
    std::size_t past_ = 0;
};

} // namespace splitscope
