#pragma once

#include "models/table_model.h"
#include "telemetry/query/monitor.h"

namespace splitscope {

/// One stream's migrations, events and commands around the cursor, newest first. Those after the cursor are dimmed.
class ActivityModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Time, What, Detail };

    explicit ActivityModel(QObject* parent);

    /// `now` tells whether a command has timed out. Returns whether anything changed.
    bool present(const MonitorData& monitor, TimeUs now);
    [[nodiscard]] TimeUs timeOf(int row) const { return event(static_cast<std::size_t>(row)).time; }
    /// The latest at or before the cursor; invalid if there is none.
    [[nodiscard]] QModelIndex atCursor() const { return index(static_cast<int>(activity_.size() - past_), 0); }

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;
    [[nodiscard]] QString tooltip(std::size_t row, int column) const override;
    [[nodiscard]] const Timed<Activity>& event(std::size_t row) const { return activity_[activity_.size() - 1 - row]; }

    std::vector<Timed<Activity>> activity_;
    History<Profile> profiles_;
    std::size_t past_ = 0;
    std::size_t overdue_ = 0;
    TimeUs now_ = 0;
};

} // namespace splitscope
