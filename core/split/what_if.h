#pragma once

#include "split/solver.h"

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
    /// Layers whose outputs may not leave, beside those that the profile marks.
    std::vector<std::string> keepLocal;
    Objective objective = Objective::Latency;
    CutSearch search = CutSearch::AnyCut;

    bool operator==(const Scenario&) const = default;
};

/// The latency of every split in layer order on one link, each with its best codec, and the best cut.
struct SplitCurve {
    std::shared_ptr<const Profile> profile;
    Link link;
    Objective objective = Objective::Latency;
    std::vector<Cut> cuts;
    std::vector<Latency> latencies;
    Solution solution;

    [[nodiscard]] const Candidate& best() const { return solution.best; }
    [[nodiscard]] double edgeOnlyMs() const { return latencies.back().totalMs(); }
    bool operator==(const SplitCurve&) const = default;
};

struct SweepPoint {
    double mbps;
    double bestMs;
    double edgeOnlyMs;
    double cloudOnlyMs;
};

/// With the scenario's input size and private layers.
[[nodiscard]] std::shared_ptr<const Profile> profileOf(const Scenario& scenario);
[[nodiscard]] CostModel costModelOf(const Scenario& scenario);
[[nodiscard]] SplitCurve splitCurve(const Scenario& scenario, const CostModel& model);
[[nodiscard]] SplitCurve splitCurve(const Scenario& scenario);

/// At `count` bandwidths, evenly spaced on a logarithmic axis.
[[nodiscard]] std::vector<SweepPoint> sweepBandwidth(const CostModel& model, double rttMs, double fromMbps,
                                                     double toMbps, int count);

/// One sentence: "Cut after pool2: 212 ms, 1.7× faster than edge-only".
[[nodiscard]] std::string verdict(const SplitCurve& curve);
/// One sentence on how `curve`'s answer differs from that of `other`.
[[nodiscard]] std::string contrast(const SplitCurve& curve, const SplitCurve& other);

/// Why splitting may be unwise here, or the answer not the last word; usually nothing.
[[nodiscard]] std::vector<std::string> advice(const Scenario& scenario, const Solution& solution);

} // namespace splitscope
