#include "formats/traces/cell.h"

#include "formats/date_time.h"
#include "formats/number_reader.h"
#include "formats/traces/unit.h"
#include "model/text.h"

namespace splitscope::traces {
namespace {

bool isNumber(std::string_view text) {
    // Spaces of any width and apostrophes may stand between thousands.
    std::string digits(text);
    std::erase_if(digits, [](char c) { return c == ' ' || c == '\'' || static_cast<unsigned char>(c) >= 0x80; });
    return looksLikeNumber(digits);
}

} // namespace

CellKind kindOf(std::string_view cell) {
    if (isMissingCell(cell)) {
        return CellKind::Missing;
    }
    if (readDateTime(cell) || readDateTime(cell, true)) {
        return CellKind::Date;
    }
    const auto [number, unit] = asQuantity(cell);
    if (number.empty()) {
        return rateUnit(unit) ? CellKind::Unit : CellKind::Text;
    }
    return isNumber(number) && (unit.empty() || rateUnit(unit) || timeUnit(keyword(unit))) ? CellKind::Number
                                                                                           : CellKind::Text;
}

bool isMissingCell(std::string_view cell) {
    return isOneOf(keyword(cell), {"", "na", "nan", "null", "none", "–", "—"});
}

} // namespace splitscope::traces
