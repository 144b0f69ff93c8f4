#pragma once

#include <cstddef>

namespace splitscope {

/// The split that is edge-only for any model, for when the number of layers is not known.
inline constexpr std::size_t kEdgeOnly = 1'000'000;

/// Where a frame's layers run: the first `split` on the edge, the rest in the cloud.
struct Plan {
    std::size_t split = 0;

    [[nodiscard]] bool runsOnEdge(std::size_t layer) const { return layer < split; }
    bool operator==(const Plan&) const = default;
};

} // namespace splitscope
