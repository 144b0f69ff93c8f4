#pragma once

#include "telemetry/store/snapshot.h"

namespace splitscope {

/// One HTML page on what happened to a stream over a range. It needs no other file and runs no script.
[[nodiscard]] std::string incidentReport(const Snapshot& snapshot, const StreamId& id, TimeRange range);

} // namespace splitscope
