#pragma once

#include "models/table_model.h"
#include "telemetry/query/alerts.h"

namespace splitscope {

class Workspace;

/// The alerts that are up at the cursor, and those that ended shortly before.
class AlertModel final : public TableModel {
public:
    enum Columns : std::uint8_t { State, Since, Gateway, What };

    AlertModel(Workspace& workspace, QObject* parent);

    [[nodiscard]] const std::vector<AlertRow>& rows() const { return rows_; }

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::vector<AlertRow> rows_;
};

} // namespace splitscope
