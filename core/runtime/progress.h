#pragma once

#include <functional>

namespace splitscope {

/// What is being done, and how much of it is, from 0 to 1.
using Progress = std::function<void(const char* stage, double done)>;

[[nodiscard]] inline double shareDone(std::size_t done, std::size_t all) {
    return static_cast<double>(done) / static_cast<double>(all);
}

} // namespace splitscope
