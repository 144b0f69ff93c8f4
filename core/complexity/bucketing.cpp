#include "complexity/bucketing.h"

#include "complexity/operator_kind.h"

#include <algorithm>

namespace splitscope {
namespace {

void placeParameters(const Operator& op, const Platform& platform, Bucket& bucket) {
    const auto place = [](std::int64_t value, const Pool& pool) { return Parameter{value, pool.levelOf(value)}; };
    auto& [batch, inChannels, outChannels, size] = bucket.parameters;
    if (!op.inputShapes.empty() && op.inputShapes[0].size() >= 2) {
        const auto& input = op.inputShapes[0];
        const bool elementWise = operatorKind(op.type) == OperatorKind::ElementWise;
        batch = place(input[0], elementWise ? platform.extendedBatch : platform.batch);
        inChannels = place(input[1], platform.channels);
        if (input.size() > 2) {
            size = place(*std::max_element(input.begin() + 2, input.end()), platform.size);
        }
    }
    if (!op.outputShapes.empty() && op.outputShapes[0].size() >= 2) {
        outChannels = place(op.outputShapes[0][1], platform.channels);
    }
}

std::optional<Level> medianLevel(const Bucket& bucket) {
    std::vector<int> levels;
    for (const auto& parameter : bucket.parameters) {
        if (parameter) {
            levels.push_back(static_cast<int>(parameter->level.level));
        }
    }
    if (levels.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(levels);
    return static_cast<Level>((levels[(levels.size() - 1) / 2] + levels[levels.size() / 2] + 1) / 2);
}

Regime regimeOf(double workingSetBytes, const Platform& platform) {
    if (workingSetBytes <= platform.cacheBytes) {
        return Regime::Resident;
    }
    return workingSetBytes <= 2 * platform.cacheBytes ? Regime::Spilling : Regime::Bandwidth;
}

} // namespace

std::vector<Bucket> bucketLayers(const Profile& profile, const Platform& platform) {
    std::vector<Bucket> buckets;
    buckets.reserve(profile.layers.size());
    for (const auto& layer : profile.layers) {
        auto& bucket = buckets.emplace_back();
        bucket.workingSetBytes = profile.bytesOf(layer.inputs) + profile.bytesOf(layer.outputs);
        if (layer.op) {
            placeParameters(*layer.op, platform, bucket);
            bucket.complexity = medianLevel(bucket);
            bucket.workingSetBytes += layer.op->weightBytes;
        }
        bucket.regime = regimeOf(static_cast<double>(bucket.workingSetBytes), platform);
    }
    return buckets;
}

std::array<RegimeShare, 3> regimeShares(const Profile& profile, const std::vector<Bucket>& buckets) {
    double totalMs = 0;
    for (const auto& layer : profile.layers) {
        totalMs += layer.edgeMs;
    }
    std::array<RegimeShare, 3> shares;
    for (std::size_t index = 0; index < buckets.size(); ++index) {
        auto& share = shares[static_cast<std::size_t>(buckets[index].regime)];
        ++share.layers;
        share.edgeTime += totalMs > 0 ? profile.layers[index].edgeMs / totalMs : 0;
    }
    return shares;
}

const char* regimeName(Regime regime) {
    constexpr std::array kNames{"resident", "spilling", "bandwidth"};
    return kNames[static_cast<std::size_t>(regime)];
}

} // namespace splitscope
