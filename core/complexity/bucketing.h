#pragma once

#include "complexity/platform.h"
#include "model/profile.h"

namespace splitscope {

enum class Regime : std::uint8_t { Resident, Spilling, Bandwidth };

/// Batch, input channels, output channels, and the longer of height and width.
inline constexpr std::array kParameterNames{"batch", "in_channels", "out_channels", "size"};

struct Parameter {
    std::int64_t value;
    PoolLevel level;
};

struct Bucket {
    /// In the order of kParameterNames. One that the operator's shapes do not have is absent.
    std::array<std::optional<Parameter>, kParameterNames.size()> parameters;
    /// The median of the levels, rounded up. Absent for a layer without shapes.
    std::optional<Level> complexity;
    /// Inputs, outputs and, where the layer states them, weights.
    std::int64_t workingSetBytes = 0;
    Regime regime = Regime::Resident;
};

/// One for each layer. Shapes are read as batch, channels, then the spatial dimensions.
[[nodiscard]] std::vector<Bucket> bucketLayers(const Profile& profile, const Platform& platform);

struct RegimeShare {
    std::size_t layers = 0;
    /// Of the whole model's edge time, from 0 to 1.
    double edgeTime = 0;
};

/// In the order of Regime.
[[nodiscard]] std::array<RegimeShare, 3> regimeShares(const Profile& profile, const std::vector<Bucket>& buckets);

[[nodiscard]] const char* regimeName(Regime regime);

} // namespace splitscope
