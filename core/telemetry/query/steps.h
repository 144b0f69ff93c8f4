#pragma once

#include "telemetry/store/snapshot.h"

namespace splitscope {

/// The time `steps` frames later, or earlier if negative. A stream without frames steps by link samples.
[[nodiscard]] TimeUs afterSteps(StreamView view, TimeUs time, int steps);

} // namespace splitscope
