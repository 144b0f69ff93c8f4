#pragma once

#include "vlfs/driver_view.h"

namespace splitscope {

/// How many tasks and other instances the network sees singly. The rest are folded into a few figures.
struct Views {
    std::size_t tasks = 16;
    std::size_t instances = 4;

    [[nodiscard]] std::size_t featureCount() const;
    bool operator==(const Views&) const = default;
};

inline constexpr std::size_t kWidestTaskView = 1000;
inline constexpr std::size_t kWidestInstanceView = 64;

/// The state in which one ready instance is visited. The tasks come last, and those that are not there are left off.
/// `buffer` must hold featureCount() numbers.
[[nodiscard]] std::span<const float> describeState(const DriverView& view, std::size_t visited, Views views,
                                                   std::span<float> buffer);

} // namespace splitscope
