#pragma once

#include "split/cut.h"

namespace splitscope {

/// A model's graph as rows: its inputs, the edge's layers, the cut, then the cloud's layers. A tensor runs down a lane
/// from the row that writes it to the last that reads it.
struct GraphLayout {
    struct Row {
        enum class Kind : std::uint8_t { Input, Layer, Cut };

        Kind kind;
        /// Of the tensor or the layer.
        std::size_t index = 0;
        std::size_t lane = 0;
    };
    struct Track {
        std::size_t lane = 0;
        std::size_t fromRow = 0;
        /// 0 if nothing reads it.
        std::size_t toRow = 0;
    };

    GraphLayout() = default;
    GraphLayout(const Profile& profile, const Cut& cut);

    std::vector<Row> rows;
    /// For each tensor.
    std::vector<Track> tracks;
    std::size_t cutRow = 0;
    std::size_t lanes = 0;

private:
    void assignLanes(const Profile& profile);
};

} // namespace splitscope
