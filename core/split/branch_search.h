#pragma once

#include "split/cut.h"

namespace splitscope {

/// What a millisecond of each kind costs. All 1 gives latency, and watts give energy.
struct Prices {
    double edge = 1;
    double cloud = 1;
    double upload = 1;
    double download = 1;
};

struct BranchCuts {
    std::vector<LayerSet> cuts;
    /// False if the search was too large to finish.
    bool complete = true;
};

/// The cuts that are not in layer order and yet are the cheapest at some bandwidth, among those that keep to the
/// privacy constraints. The round trip and the codec's time are the same for all of them, and are left out.
[[nodiscard]] BranchCuts searchBranches(const Profile& profile, const CostSettings& settings, Prices prices);

} // namespace splitscope
