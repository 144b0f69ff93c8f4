#pragma once

#include "plots/plot.h"

namespace splitscope {

struct Tick {
    double value;
    QString text;
};

/// Round values along the axis, about `room` of them at most.
[[nodiscard]] std::vector<Tick> ticksOf(const Axis& axis, int room);

} // namespace splitscope
