#pragma once

#include "runtime/network.h"
#include "runtime/preprocessor.h"
#include "runtime/progress.h"

namespace splitscope {

/// Sessions of different pieces fuse and order their sums differently, which moves the last bits.
inline constexpr double kMostRelativeError = 1e-4;

struct Verification {
    std::size_t cuts = 0;
    double maxRelativeError = 0;
    /// The edge layers of the cut that gave it.
    LayerSet worstCut;
};

/// Runs `frame` through every cut in layer order, and through `others`, with the messages that gateway and cloud
/// exchange. Each is compared with the untouched file in a plain session.
[[nodiscard]] Verification verify(const Network& network, const Preprocessor& preprocessor, const Frame& frame,
                                  const std::vector<LayerSet>& others, const Progress& progress);

} // namespace splitscope
