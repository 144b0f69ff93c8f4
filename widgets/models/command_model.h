#pragma once

#include "models/table_model.h"
#include "telemetry/query/commands.h"

namespace splitscope {

struct CommandRow {
    CommandPreview preview;
    /// Once it has been sent.
    std::optional<Fate> fate;
    std::string refusal;
};

/// What a command would do to each gateway, and then what became of it.
class CommandModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Gateway, Now, Predicted, Result };

    explicit CommandModel(QObject* parent);

    [[nodiscard]] const std::vector<CommandRow>& rows() const { return rows_; }
    void present(std::vector<CommandRow> rows);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::vector<CommandRow> rows_;
};

[[nodiscard]] Cell fateCell(Fate fate);

} // namespace splitscope
