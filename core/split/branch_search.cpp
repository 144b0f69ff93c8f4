#include "split/branch_search.h"

#include "model/units.h"
#include "split/envelope.h"
#include "split/flow_network.h"

#include <algorithm>
#include <map>
#include <set>

namespace splitscope {
namespace {

using Line = Envelope::Line;
using Arc = FlowNetwork::Arc;

/// Arcs, summed over every flow: some seconds' work, and a hundred times what large models need.
constexpr std::size_t kMostWork = 30'000'000;
constexpr double kTolerance = 1e-10;

/// Layers from `first` up to `end`. Every cut of the model has all the layers before some region and none after it.
struct Region {
    std::size_t first;
    std::size_t end;
    /// In its flow network, for each of its layers.
    std::vector<std::size_t> nodes{};

    [[nodiscard]] std::size_t nodeOf(std::optional<std::size_t> layer) const {
        return layer && *layer >= first ? nodes[*layer - first] : FlowNetwork::kSource;
    }
};

/// For each layer, the one that alone reads it and reads nothing else; 0 if there is none.
std::vector<std::size_t> chainLinks(const Profile& profile) {
    std::vector<std::size_t> next(profile.layers.size());
    LayerSet isRead(next.size());
    for (std::size_t layer = 0; layer < next.size(); ++layer) {
        const auto& inputs = profile.layers[layer].inputs;
        const auto producerOf = [&](std::size_t input) { return profile.tensors[input].producer; };
        const bool hasOneSource =
            std::ranges::all_of(inputs, [&](std::size_t input) { return producerOf(input) == producerOf(inputs[0]); });
        for (const auto input : inputs) {
            if (const auto producer = producerOf(input)) {
                next[*producer] = hasOneSource && (!isRead[*producer] || next[*producer] == layer) ? layer : 0;
                isRead[*producer] = true;
            }
        }
    }
    return next;
}

/// A layer that follows from all before it, and from which all after it follow, parts two regions.
std::vector<Region> branchingRegions(const Profile& profile) {
    const auto count = profile.layers.size();
    std::vector<std::size_t> firstReader(count, count);
    std::vector<std::size_t> afterLastSource(count + 1, count);
    for (auto layer = count; layer-- > 0;) {
        std::size_t after = 0;
        for (const auto input : profile.layers[layer].inputs) {
            if (const auto producer = profile.tensors[input].producer) {
                firstReader[*producer] = layer;
                after = std::max(after, *producer + 1);
            }
        }
        afterLastSource[layer] = std::min(after, afterLastSource[layer + 1]);
    }
    std::vector<Region> regions;
    for (std::size_t layer = 0, first = 0, reach = 0; layer <= count; ++layer) {
        if (layer == count || (reach <= layer && afterLastSource[layer + 1] > layer)) {
            if (layer > first + 1) {
                regions.push_back({first, layer});
            }
            first = layer + 1;
        }
        reach = layer < count ? std::max(reach, firstReader[layer]) : reach;
    }
    return regions;
}

class Search {
public:
    Search(const Profile& profile, const CostSettings& settings, Prices prices)
        : profile_(profile), stays_(layersThatStay(profile, settings)), nextInChain_(chainLinks(profile)),
          endOfUse_(profile.tensors.size()) {
        const auto count = profile.layers.size();
        for (std::size_t layer = 0; layer < count; ++layer) {
            leastSplit_ = stays_[layer] ? layer + 1 : leastSplit_;
            for (const auto input : profile.layers[layer].inputs) {
                endOfUse_[input] = layer + 1;
            }
        }
        Line line{0, 0, 0};
        for (std::size_t index = 0; const auto& tensor : profile.tensors) {
            const double bytes = static_cast<double>(tensor.bytes) / (tensor.producer ? settings.codecRatio : 1);
            const bool isRead = endOfUse_[index++] > 0;
            crossing_.push_back(isRead ? prices.upload * bytes / kBytesPerMsPerMbps / settings.uplinkShare() : 0);
            line.msAtOneMbps += tensor.producer ? 0 : crossing_.back();
        }
        for (const auto& layer : profile.layers) {
            onEdge_.push_back(prices.edge * layer.edgeMs / settings.edgeSpeed * settings.overhead());
            inCloud_.push_back(prices.cloud * layer.cloudMs / settings.cloudSpeed * settings.overhead());
            for (const auto output : layer.outputs) {
                const auto bytes = static_cast<double>(profile.tensors[output].bytes);
                inCloud_.back() += endOfUse_[output] == 0 ? prices.download * settings.downloadMs(bytes) : 0;
            }
            line.fixedMs += inCloud_.back();
        }
        inLayerOrder_ = {line};
        for (std::size_t layer = 0; layer < count; ++layer) {
            inLayerOrder_.push_back(line = lineAfter(line, layer));
        }
        inLayerOrder_.back().msAtOneMbps = 0;
        best_ = Envelope({inLayerOrder_.begin() + static_cast<std::ptrdiff_t>(leastSplit_), inLayerOrder_.end()});
    }

    BranchCuts run() && {
        auto regions = branchingRegions(profile_);
        for (auto& region : regions) {
            if (region.end >= leastSplit_) {
                numberNodes(region);
                search(region);
            }
        }
        BranchCuts result{.complete = work_ <= kMostWork};
        for (const auto& line : best_.lines()) {
            if (const auto found = found_.find(line.id); found != found_.end()) {
                const auto& [region, side] = found->second;
                auto& onEdge = result.cuts.emplace_back(region->first, true);
                for (auto layer = region->first; layer < profile_.layers.size(); ++layer) {
                    onEdge.push_back(layer < region->end && side[region->nodeOf(layer)]);
                }
            }
        }
        return result;
    }

private:
    /// What the region's cheapest cut costs at least, at one bandwidth.
    struct Probe {
        double mbps;
        double cost;
    };

    /// Where a chain is cut does not bear on the rest, so only the places on its own envelope can be the best. Layers
    /// between those share a node, which leaves a few for a chain of any length.
    void numberNodes(Region& region) const {
        std::size_t count = 2;
        region.nodes.resize(region.end - region.first);
        for (auto head = region.first; head < region.end; ++head) {
            if (region.nodeOf(head) != 0) {
                continue;
            }
            std::vector<std::size_t> chain{head};
            std::vector<Line> places;
            for (double extra = 0; nextInChain_[chain.back()] > 0 && nextInChain_[chain.back()] < region.end;) {
                const auto layer = chain.back();
                extra += onEdge_[layer] - inCloud_[layer];
                places.push_back({extra, 0, layer});
                for (const auto output : profile_.layers[layer].outputs) {
                    places.back().msAtOneMbps += crossing_[output];
                }
                if (stays_[chain.emplace_back(nextInChain_[layer])]) {
                    places.clear();
                }
            }
            const Envelope best(std::move(places));
            std::set<std::size_t> ends{chain.back()};
            std::ranges::transform(best.lines(), std::inserter(ends, ends.end()), &Line::id);
            for (const auto layer : chain) {
                region.nodes[layer - region.first] = count;
                count += ends.count(layer);
            }
        }
    }

    [[nodiscard]] Line lineAfter(Line line, std::size_t layer) const {
        for (const auto output : profile_.layers[layer].outputs) {
            line.msAtOneMbps += crossing_[output];
        }
        for (const auto input : profile_.layers[layer].inputs) {
            line.msAtOneMbps -= endOfUse_[input] == layer + 1 ? crossing_[input] : 0;
        }
        return {line.fixedMs + onEdge_[layer] - inCloud_[layer], std::max(0.0, line.msAtOneMbps), layer + 1};
    }

    /// The source's side is the edge. What every cut of the region pays is left in `common`.
    [[nodiscard]] FlowNetwork networkOf(const Region& region, Line& common) const {
        auto nodes = std::ranges::max(region.nodes) + 1;
        std::vector<double> extras(nodes);
        std::vector<Arc> arcs;
        std::map<std::size_t, std::vector<std::size_t>> readers;
        for (auto layer = region.first; layer < region.end; ++layer) {
            const auto node = region.nodeOf(layer);
            extras[node] += onEdge_[layer] - inCloud_[layer];
            if (stays_[layer]) {
                arcs.push_back({FlowNetwork::kSource, node, kNever, 0});
            }
            for (const auto input : profile_.layers[layer].inputs) {
                const auto writer = region.nodeOf(profile_.tensors[input].producer);
                if (writer == node) {
                    continue;
                }
                // Nothing flows back: a layer on the edge takes its inputs' writers with it.
                if (writer != FlowNetwork::kSource) {
                    arcs.push_back({node, writer, kNever, 0});
                }
                if (endOfUse_[input] <= region.end) {
                    readers[input].push_back(node);
                }
            }
            for (const auto output : profile_.layers[layer].outputs) {
                if (endOfUse_[output] > region.end) {
                    arcs.push_back({node, FlowNetwork::kSink, 0, crossing_[output]});
                }
            }
        }
        for (auto node = FlowNetwork::kSink + 1; node < nodes; ++node) {
            const double extra = extras[node];
            common.fixedMs += std::min(0.0, extra);
            arcs.push_back(extra > 0 ? Arc{node, FlowNetwork::kSink, extra, 0}
                                     : Arc{FlowNetwork::kSource, node, -extra, 0});
        }
        for (const auto& [tensor, nodesThatRead] : readers) {
            const auto writer = region.nodeOf(profile_.tensors[tensor].producer);
            common.msAtOneMbps -= writer == FlowNetwork::kSource ? crossing_[tensor] : 0;
            // A node of its own makes a tensor with several readers cross once.
            const bool isShared = nodesThatRead.size() > 1;
            const auto carrier = isShared ? nodes++ : nodesThatRead.front();
            arcs.push_back({writer, carrier, 0, crossing_[tensor]});
            for (std::size_t reader = 0; isShared && reader < nodesThatRead.size(); ++reader) {
                arcs.push_back({carrier, nodesThatRead[reader], kNever, 0});
            }
        }
        common.msAtOneMbps = std::max(0.0, common.msAtOneMbps);
        return {nodes, std::move(arcs)};
    }

    [[nodiscard]] double bestAt(double mbps) const { return best_.bestAt(mbps).msAt(mbps); }

    /// Cuts the region at one bandwidth, and keeps the cut if it beats all that are known.
    Probe probe(const Region& region, FlowNetwork& network, Line line, double mbps) {
        constexpr double kHeadroom = 1.25;
        const double toBeat = bestAt(mbps);
        if (line.msAt(mbps) >= toBeat || toBeat <= 0) {
            return {mbps, line.msAt(mbps)};
        }
        work_ += network.arcs().size();
        auto [side, atLeast] = network.minCut(mbps, kHeadroom * toBeat);
        atLeast += line.msAt(mbps);
        for (const auto& arc : network.arcs()) {
            if (side[arc.from] && !side[arc.to]) {
                line.fixedMs += arc.fixed;
                line.msAtOneMbps += arc.atOneMbps;
            }
        }
        if (line.msAt(mbps) < toBeat * (1 - kTolerance)) {
            line.id = inLayerOrder_.size() + found_.size();
            found_.emplace(line.id, std::pair(&region, std::move(side)));
            auto lines = best_.lines();
            lines.push_back(line);
            best_ = Envelope(std::move(lines));
        }
        return {mbps, std::max(atLeast, bestAt(mbps))};
    }

    /// A region's least cost is concave in 1/bandwidth, so between two probes it lies above their chord. It can beat
    /// the envelope there only if the chord dips under one of the envelope's corners, and that is where to look next.
    void search(const Region& region) {
        auto common = inLayerOrder_[region.first];
        auto network = networkOf(region, common);
        const auto fastest = probe(region, network, common, kNever);
        for (std::vector<std::pair<Probe, Probe>> spans{{{0, 0}, fastest}}; !spans.empty() && work_ <= kMostWork;) {
            const auto [slow, fast] = spans.back();
            spans.pop_back();
            const double slope = slow.mbps > 0 ? (slow.cost - fast.cost) / (1 / slow.mbps - 1 / fast.mbps) : 0;
            std::vector<double> open;
            for (const double mbps : best_.takeoverMbps()) {
                if (mbps > slow.mbps && mbps < fast.mbps &&
                    fast.cost + slope * (1 / mbps - 1 / fast.mbps) < bestAt(mbps) * (1 - kTolerance)) {
                    open.push_back(mbps);
                }
            }
            if (!open.empty()) {
                const auto middle = probe(region, network, common, open[open.size() / 2]);
                spans.emplace_back(slow, middle);
                spans.emplace_back(middle, fast);
            }
        }
    }

    const Profile& profile_;
    LayerSet stays_;
    /// The first split that keeps them all.
    std::size_t leastSplit_ = 0;
    std::vector<std::size_t> nextInChain_;
    /// For each tensor: the layer after its last reader, and what it costs to send at 1 Mbps.
    std::vector<std::size_t> endOfUse_;
    std::vector<double> crossing_;
    std::vector<double> onEdge_;
    std::vector<double> inCloud_;
    std::vector<Line> inLayerOrder_;
    Envelope best_;
    std::map<std::size_t, std::pair<const Region*, std::vector<bool>>> found_;
    std::size_t work_ = 0;
};

} // namespace

BranchCuts searchBranches(const Profile& profile, const CostSettings& settings, Prices prices) {
    return Search(profile, settings, prices).run();
}

} // namespace splitscope
