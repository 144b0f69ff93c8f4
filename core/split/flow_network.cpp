#include "split/flow_network.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <boost/range/iterator_range.hpp>

#include <cmath>

namespace splitscope {
namespace {

/// Whole numbers, since rounding could keep a flow algorithm from ending.
using Flow = std::int64_t;
constexpr double kPartsOfLimit = 0x1p40;

/// Arc i is the edge with the slot 2i, and its reverse, which has no capacity, has 2i + 1.
struct Slot {
    std::size_t slot = 0;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Slot>;

/// The flow runs from the sink to the source, with the last nodes first. On deep models that is three times faster.
std::size_t vertexOf(std::size_t node, std::size_t nodes) {
    return node <= FlowNetwork::kSink ? node : nodes + 1 - node;
}

Graph graphOf(std::size_t nodes, const std::vector<FlowNetwork::Arc>& arcs) {
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    std::vector<Slot> slots;
    for (const auto& arc : arcs) {
        const auto from = vertexOf(arc.from, nodes);
        const auto to = vertexOf(arc.to, nodes);
        for (const auto& pair : {std::pair(to, from), std::pair(from, to)}) {
            slots.push_back({ends.size()});
            ends.push_back(pair);
        }
    }
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), slots.begin(), nodes};
}

} // namespace

struct FlowNetwork::State {
    Graph graph;
    std::vector<Arc> arcs;
    std::vector<Graph::edge_descriptor> bySlot{};
    /// These are in the graph's own order of edges.
    std::vector<Graph::edge_descriptor> reverse{};
    std::vector<Flow> capacity{};
    std::vector<Flow> residual{};
};

FlowNetwork::FlowNetwork(std::size_t nodes, std::vector<Arc> arcs)
    : state_(new State{graphOf(nodes, arcs), std::move(arcs)}) {
    auto& [graph, kept, bySlot, reverse, capacity, residual] = *state_;
    bySlot.resize(2 * kept.size());
    for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
        bySlot[graph[edge].slot] = edge;
    }
    for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
        reverse.push_back(bySlot[graph[edge].slot ^ 1U]);
    }
    capacity.resize(bySlot.size());
    residual.resize(bySlot.size());
}

FlowNetwork::~FlowNetwork() = default;

const std::vector<FlowNetwork::Arc>& FlowNetwork::arcs() const {
    return state_->arcs;
}

FlowNetwork::MinCut FlowNetwork::minCut(double mbps, double limit) {
    auto& [graph, arcs, bySlot, reverse, capacity, residual] = *state_;
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const double cost = std::min(arcs[index].fixed + arcs[index].atOneMbps / mbps, limit);
        capacity[bySlot[2 * index].idx] = static_cast<Flow>(cost / limit * kPartsOfLimit);
    }
    const auto byEdge = [&, order = boost::get(boost::edge_index, graph)](auto& values) {
        return boost::make_iterator_property_map(values.begin(), order);
    };
    const Flow flow = boost::push_relabel_max_flow(graph, kSink, kSource, byEdge(capacity), byEdge(residual),
                                                   byEdge(reverse), boost::get(boost::vertex_index, graph));
    const auto nodes = boost::num_vertices(graph);
    MinCut cut{std::vector<bool>(nodes), static_cast<double>(flow) / kPartsOfLimit * limit};
    cut.onSourceSide[kSource] = true;
    for (std::vector reached{kSource}; !reached.empty();) {
        const auto vertex = reached.back();
        reached.pop_back();
        for (const auto edge : boost::make_iterator_range(boost::out_edges(vertex, graph))) {
            const auto next = boost::target(edge, graph);
            if (auto side = cut.onSourceSide[vertexOf(next, nodes)]; !side && residual[reverse[edge.idx].idx] > 0) {
                side = true;
                reached.push_back(next);
            }
        }
    }
    return cut;
}

} // namespace splitscope
