#pragma once

#include "vlfs/lab.h"

namespace splitscope {

/// One workload under every scheduler, in the order of SchedulerKind.
struct LabResult {
    Workload workload;
    std::vector<Trial> trials;
};

} // namespace splitscope
