#pragma once

#include "models/table_model.h"
#include "telemetry/query/figures.h"

namespace splitscope {

/// Figures on two sides, and the change between them.
class ComparisonModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Figure, First, Second, Change };

    ComparisonModel(const QString& first, const QString& second, QObject* parent);

    void present(std::vector<Comparison> rows);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::vector<Comparison> rows_;
};

} // namespace splitscope
