#pragma once

#include "formats/trace_file.h"
#include "formats/traces/layout.h"

namespace splitscope::traces {

/// Any table with a time and a rate, and NYU-METS's rates with their units, one a second.
[[nodiscard]] TraceFile fromRateTable(std::string_view text, const Layout& layout, const TraceChoices& choices);

} // namespace splitscope::traces
