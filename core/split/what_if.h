#pragma once

#include "split/cost_model.h"

#include <memory>

namespace splitscope {

/// The classic rule's floor, and the rate above which cloud-only is worth a look. Plots mark both.
inline constexpr double kFloorMbps = 2;
inline constexpr double kCloudWorthALookMbps = 50;

struct Scenario {
    std::shared_ptr<const Profile> profile;
    CostSettings settings;
    Link link;
    double jitterMs = 0;
    /// In place of the profile's input size.
    std::optional<double> inputBytes;
};

/// Every split's latency on one link.
struct SplitCurve {
    std::shared_ptr<const Profile> profile;
    Link link;
    std::vector<Cut> cuts;
    std::vector<Latency> latencies;
    std::size_t best = 0;

    [[nodiscard]] double edgeOnlyMs() const { return latencies.back().totalMs(); }
    bool operator==(const SplitCurve&) const = default;
};

struct SweepPoint {
    double mbps;
    std::size_t bestSplit;
    double bestMs;
    double edgeOnlyMs;
    double cloudOnlyMs;
};

[[nodiscard]] CostModel costModelOf(const Scenario& scenario);
[[nodiscard]] SplitCurve splitCurve(const Scenario& scenario);

/// The scenario at `count` bandwidths, evenly spaced on a logarithmic axis.
[[nodiscard]] std::vector<SweepPoint> sweepBandwidth(const Scenario& scenario, double fromMbps, double toMbps,
                                                     int count);

/// One sentence: "Cut after pool2: 212 ms, 1.7× faster than edge-only".
[[nodiscard]] std::string verdict(const SplitCurve& curve);

/// Why splitting may be unwise here; usually nothing.
[[nodiscard]] std::vector<std::string> advice(const Scenario& scenario);

} // namespace splitscope
