#pragma once

#include "split/what_if.h"

namespace splitscope {

/// One of a gateway's streams. Its weight is that in its settings.
struct SharedStream {
    std::string name;
    std::shared_ptr<const Profile> profile;
    CostSettings settings;
};

/// A split for each stream, and what each takes when all their frames come at once.
struct SharedPlan {
    std::vector<std::size_t> splits;
    std::vector<Latency> latencies;
    /// By weight.
    double meanMs = 0;
    std::size_t missedDeadlines = 0;
};

struct JointPlan {
    SharedPlan together;
    /// What they would choose each for itself, on its share of the link.
    SharedPlan apart;
    /// False if there were too many combinations to try them all.
    bool exact = true;
};

/// The splits in layer order that miss the fewest deadlines, and then have the least mean latency. Streams share the
/// edge processor and the uplink by weight, and one that is done leaves its share to the rest.
[[nodiscard]] JointPlan planJointly(const std::vector<SharedStream>& streams, Link link);

/// The streams on the board that a scenario supposes. The one named `own` becomes the scenario's, and the rest share
/// the other streams' weight.
[[nodiscard]] std::vector<SharedStream> withScenario(std::vector<SharedStream> streams, const std::string& own,
                                                     const Scenario& scenario);

/// One sentence.
[[nodiscard]] std::string describe(const JointPlan& plan, const std::vector<SharedStream>& streams);

} // namespace splitscope
