#pragma once

#include "formats/number_reader.h"
#include "formats/traces/cell.h"
#include "formats/traces/direction.h"
#include "formats/traces/layout.h"
#include "formats/traces/unit.h"

namespace splitscope::traces {

/// What a column's name and its first cells say about it.
struct Column {
    std::size_t index = 0;
    /// Unique in the table, so that a person can pick it.
    std::string name;
    Words words;
    Direction direction = Direction::Unstated;
    /// What most of its first cells hold, and the first such cell.
    CellKind kind = CellKind::Missing;
    std::string example;

    [[nodiscard]] std::string_view in(const Row& row) const {
        return index < row.cells.size() ? std::string_view(row.cells[index]) : std::string_view();
    }
};

using Columns = std::vector<Column>;
using Candidates = std::vector<const Column*>;

[[nodiscard]] Columns columnsOf(const Layout& layout);

/// By its name, whatever the case and punctuation, or by its number from 1. Null if there is none.
[[nodiscard]] const Column* findColumn(const Columns& columns, std::string_view name);

[[nodiscard]] std::vector<std::string> namesOf(const Candidates& candidates);

/// A reader for the numbers in `wanted`. Where those do not show their decimal mark, the other columns may.
[[nodiscard]] NumberReader numbersIn(std::string_view text, const Layout& layout, const Columns& columns,
                                     const Candidates& wanted);

[[nodiscard]] bool namesTime(const std::string& name);
[[nodiscard]] bool namesRate(const std::string& name);

template <typename Test>
[[nodiscard]] Candidates columnsWhere(const Columns& columns, const Test& test) {
    Candidates found;
    for (const auto& column : columns) {
        if (test(column)) {
            found.push_back(&column);
        }
    }
    return found;
}

/// Keeps the candidates that pass, unless none does.
template <typename Test>
void prefer(Candidates& candidates, const Test& test) {
    if (std::ranges::any_of(candidates, [&](const Column* column) { return test(*column); })) {
        std::erase_if(candidates, [&](const Column* column) { return !test(*column); });
    }
}

} // namespace splitscope::traces
