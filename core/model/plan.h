#pragma once

#include <cstddef>

namespace splitscope {

/// Where a frame's layers run: the first `split` on the edge, the rest in the cloud.
struct Plan {
    std::size_t split = 0;

    [[nodiscard]] bool runsOnEdge(std::size_t layer) const { return layer < split; }
    bool operator==(const Plan&) const = default;
};

} // namespace splitscope
