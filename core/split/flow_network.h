#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace splitscope {

/// A network whose capacities are lines in 1/bandwidth, to be cut at one bandwidth after another.
class FlowNetwork {
public:
    static constexpr std::size_t kSource = 0;
    static constexpr std::size_t kSink = 1;

    /// `fixed` is infinite for an arc that must not be cut.
    struct Arc {
        std::size_t from;
        std::size_t to;
        double fixed;
        double atOneMbps;
    };

    struct MinCut {
        /// For each node.
        std::vector<bool> onSourceSide;
        /// No cut costs less. If this is under the limit, it is what this one costs.
        double atLeast;
    };

    FlowNetwork(std::size_t nodes, std::vector<Arc> arcs);
    ~FlowNetwork();

    [[nodiscard]] const std::vector<Arc>& arcs() const;
    /// Capacities are cut down to `limit`, which must be above 0, and counted in 2⁻⁴⁰ parts of it.
    [[nodiscard]] MinCut minCut(double mbps, double limit);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace splitscope
