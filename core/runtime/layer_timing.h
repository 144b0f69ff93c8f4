#pragma once

#include "runtime/chain.h"
#include "runtime/progress.h"

namespace splitscope {

struct TimedPrefix {
    std::size_t split;
    /// The first `split` layers as a model of their own, and the sum of those layers' times.
    double timedMs;
    double summedMs = 0;
};

struct LayerTimes {
    /// They add up to the whole model's time.
    std::vector<double> ms;
    std::vector<double> spreadMs;
    /// Prefixes that the times were not fitted to.
    std::vector<TimedPrefix> checks;
};

/// Times the kernels, gives each to a layer, and scales stretches of layers so that they add up to timed prefixes,
/// since kernels that are being timed run at another speed.
[[nodiscard]] LayerTimes timeLayers(const Network& network, const Values& inputs, int runs, std::size_t checks,
                                    const Progress& progress);

} // namespace splitscope
