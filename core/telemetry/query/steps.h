#pragma once

#include "telemetry/store/snapshot.h"

namespace splitscope {

/// The time `steps` frames later, or earlier if negative. A stream without frames steps by link samples.
[[nodiscard]] TimeUs afterSteps(StreamView view, TimeUs time, int steps);

/// The time of the next or the previous migration, or `time` if there is none.
[[nodiscard]] TimeUs adjacentMigration(StreamView view, TimeUs time, bool forward);

} // namespace splitscope
