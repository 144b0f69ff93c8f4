#pragma once

#include "formats/trace_file.h"
#include "formats/traces/json_documents.h"

namespace splitscope::traces {

/// Lists of periods, each with duration_ms and bandwidth_kbps.
[[nodiscard]] TraceFile fromSabre(const Documents& documents);

} // namespace splitscope::traces
