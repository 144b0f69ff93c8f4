#include "views/what_if/graph_layout.h"

#include <set>
#include <utility>

namespace splitscope {

GraphLayout::GraphLayout(const Profile& profile, const Cut& cut) : tracks(profile.tensors.size()) {
    for (std::size_t tensor = 0; !profile.tensors[tensor].producer; ++tensor) {
        rows.push_back({Row::Kind::Input, tensor});
    }
    const auto addLayers = [&](bool onEdge) {
        for (std::size_t layer = 0; layer < profile.layers.size(); ++layer) {
            if (cut.runsOnEdge(layer) == onEdge) {
                for (const auto input : profile.layers[layer].inputs) {
                    tracks[input].toRow = rows.size();
                }
                rows.push_back({Row::Kind::Layer, layer});
            }
        }
    };
    addLayers(true);
    cutRow = rows.size();
    rows.push_back({Row::Kind::Cut});
    addLayers(false);
    assignLanes(profile);
}

void GraphLayout::assignLanes(const Profile& profile) {
    std::set<std::size_t> freeLanes;
    const auto takeLane = [&] { return freeLanes.empty() ? lanes++ : freeLanes.extract(freeLanes.begin()).value(); };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        auto& row = rows[at];
        if (row.kind == Row::Kind::Cut) {
            continue;
        }
        const bool isLayer = row.kind == Row::Kind::Layer;
        // A layer carries on in the leftmost lane that ends at it, so that a branch stays straight.
        std::set<std::size_t> ending;
        for (std::size_t input = 0; isLayer && input < profile.layers[row.index].inputs.size(); ++input) {
            if (const auto& track = tracks[profile.layers[row.index].inputs[input]]; track.toRow == at) {
                ending.insert(track.lane);
            }
        }
        row.lane = ending.empty() ? takeLane() : ending.extract(ending.begin()).value();
        freeLanes.merge(ending);
        bool isLaneTaken = false;
        for (const auto output : isLayer ? profile.layers[row.index].outputs : std::vector{row.index}) {
            if (auto& track = tracks[output]; track.toRow > 0) {
                track.lane = std::exchange(isLaneTaken, true) ? takeLane() : row.lane;
                track.fromRow = at;
            }
        }
        if (!isLaneTaken) {
            freeLanes.insert(row.lane);
        }
    }
}

} // namespace splitscope
