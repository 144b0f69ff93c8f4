#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace splitscope {

/// One piece of work for a chip instance.
struct Task {
    double submitUs = 0;
    double durationUs = 0;
    /// Tasks that run the same code share a number, from 0 up. A driver knows this much of a task beforehand.
    std::uint32_t kernel = 0;
};

/// One instance's tasks, in program order, which is also the order in which they are submitted.
struct TaskStream {
    std::string name;
    std::vector<Task> tasks;
    /// False for a list of kernels that says nothing of when they were launched.
    bool hasSubmitTimes = true;
};

} // namespace splitscope
