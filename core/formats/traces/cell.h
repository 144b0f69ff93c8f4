#pragma once

#include <cstdint>
#include <string_view>

namespace splitscope::traces {

/// What a table's cell holds. A number may have its unit after it.
enum class CellKind : std::uint8_t { Missing, Number, Date, Unit, Text };

[[nodiscard]] CellKind kindOf(std::string_view cell);

/// Empty, or one of the ways to say that nothing was measured.
[[nodiscard]] bool isMissingCell(std::string_view cell);

} // namespace splitscope::traces
