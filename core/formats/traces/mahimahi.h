#pragma once

#include "formats/trace_file.h"
#include "formats/traces/layout.h"

namespace splitscope::traces {

/// Each line is a millisecond in which 1,500 bytes can pass.
[[nodiscard]] TraceFile fromMahimahi(std::string_view text, const Layout& layout);

} // namespace splitscope::traces
