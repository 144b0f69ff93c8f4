#pragma once

#include "runtime/layer_timing.h"
#include "runtime/preprocessor.h"

namespace splitscope {

struct MeasureOptions {
    /// Without any, the model is timed on random numbers, and no codec is measured.
    std::vector<Frame> frames;
    bool measuresErrors = false;
    /// At least so many of each timing.
    int runs = 9;
    /// About how many more prefixes to time, as a check.
    std::size_t checks = 0;
    Progress progress = [](const char*, double) {};
};

struct Measurement {
    /// With this machine as both edge and cloud. The first layer's time includes the preprocessing.
    Profile profile;
    double modelMs = 0;
    double preprocessingMs = 0;
    std::vector<TimedPrefix> checks;
};

[[nodiscard]] Measurement measure(const Network& network, const Preprocessor& preprocessor,
                                  const MeasureOptions& options);

/// The same times on an emulated edge that is so many times slower, and labelled so.
[[nodiscard]] Profile withSlowerEdge(Profile profile, double slowdown);

} // namespace splitscope
