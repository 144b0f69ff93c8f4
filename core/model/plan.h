#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace splitscope {

/// The split that is edge-only for any model, for when the number of layers is not known.
inline constexpr std::size_t kEdgeOnly = 1'000'000;

/// For each layer, whether it is in the set.
using LayerSet = std::vector<bool>;

/// How activations travel. The first two lose nothing.
enum class Codec : std::uint8_t { Raw, Zstd, Fp16, Int8, Int4 };
inline constexpr std::array kCodecNames{"raw", "zstd", "fp16", "int8", "int4"};

[[nodiscard]] inline const char* codecName(Codec codec) {
    return kCodecNames.at(static_cast<std::size_t>(codec));
}

/// Where a frame's layers run, and how the tensors between the two sides travel.
struct Plan {
    /// How many layers run on the edge.
    std::size_t split = 0;
    Codec codec = Codec::Raw;
    /// Which ones; null if they are the first. It belongs to whatever made the plan.
    const LayerSet* acrossBranches = nullptr;

    /// Whether the split alone says it all.
    [[nodiscard]] bool isPlain() const { return codec == Codec::Raw && acrossBranches == nullptr; }
    [[nodiscard]] bool runsOnEdge(std::size_t layer) const {
        return acrossBranches != nullptr ? (*acrossBranches)[layer] : layer < split;
    }
    [[nodiscard]] LayerSet edgeLayers(std::size_t layers) const {
        LayerSet first(split, true);
        first.resize(layers);
        return acrossBranches != nullptr ? *acrossBranches : first;
    }
    bool operator==(const Plan& other) const {
        const bool bothAcross = acrossBranches != nullptr && other.acrossBranches != nullptr;
        return split == other.split && codec == other.codec &&
               (acrossBranches == other.acrossBranches || (bothAcross && *acrossBranches == *other.acrossBranches));
    }
};

} // namespace splitscope
