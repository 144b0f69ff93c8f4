#pragma once

#include "formats/table.h"
#include "model/error.h"

namespace splitscope::traces {

/// How a text of rows is laid out, judging by its first lines.
struct Layout {
    char separator = kBlanks;
    /// 1 for a bare list of numbers.
    std::size_t width = 0;
    std::size_t firstLine = 0;
    /// The header, with any row of units joined to it. Empty if there is none.
    std::vector<std::string> names;
    /// Without a header, the line above the first row.
    std::string title;
    /// The first rows of data.
    std::vector<Row> sample;
};

[[nodiscard]] Layout findLayout(std::string_view text);

/// Whether the row is a comment, or the rule under a header.
[[nodiscard]] bool isRemark(const Row& row);

/// Whether the row may close a table without being a part of it: a total, or a line of prose.
[[nodiscard]] bool isFooter(const Row& row);

/// Visits each row of data, and puts its line in front of an error. A repeated header and a footer are passed over.
template <typename Visit>
void forEachDataRow(std::string_view text, const Layout& layout, const Visit& visit) {
    std::string footerError;
    std::vector<std::string> header;
    forEachRow(text, layout.separator, [&](const Row& row) {
        if (row.line < layout.firstLine && !layout.names.empty() && layout.names[0].starts_with(row.cells[0])) {
            header = row.cells;
        }
        if (row.line < layout.firstLine || isRemark(row) || row.cells == header) {
            return true;
        }
        try {
            // Between blanks, an empty cell would move the rest into other columns.
            if (row.cells.size() > layout.width || (row.cells.size() < layout.width && layout.separator == kBlanks)) {
                throw InputError("the row has {} values, and the others {}", row.cells.size(), layout.width);
            }
            visit(row);
        } catch (const InputError& error) {
            if (footerError.empty()) {
                footerError = fmt::format("line {}: {}", row.line, error.what());
            }
            if (isFooter(row)) {
                return true;
            }
        }
        if (!footerError.empty()) {
            throw InputError("{}", footerError);
        }
        return true;
    });
}

} // namespace splitscope::traces
