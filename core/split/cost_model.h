#pragma once

#include "model/profile.h"
#include "split/cost_settings.h"
#include "split/envelope.h"

namespace splitscope {

/// The gateway's whole uplink; the cost model takes this stream's share of it.
struct Link {
    double mbps = 0;
    double rttMs = 0;

    bool operator==(const Link&) const = default;
};

/// What a cut costs whatever the link does.
struct Cut {
    double edgeMs = 0;
    double cloudMs = 0;
    double uploadBytes = 0;
    double downloadMs = 0;
    bool offloads = true;
    /// False where the cut would break a constraint.
    bool allowed = true;

    bool operator==(const Cut&) const = default;
};

struct Latency {
    double edgeMs = 0;
    /// Upload, round trip and download. Infinite on a dead link.
    double transferMs = 0;
    double cloudMs = 0;
    /// Half the width of the margin band.
    double marginMs = 0;

    [[nodiscard]] double totalMs() const { return edgeMs + transferMs + cloudMs; }
    [[nodiscard]] double worstMs() const { return totalMs() + marginMs; }
    bool operator==(const Latency&) const = default;
};

/// The latency of every cut in layer order, and the best of them. Split k runs the first k layers on the edge.
class CostModel {
public:
    explicit CostModel(const Profile& profile, const CostSettings& settings = {});

    [[nodiscard]] std::size_t edgeOnly() const { return cuts_.size() - 1; }
    [[nodiscard]] const Cut& cut(std::size_t split) const { return cuts_[split]; }
    [[nodiscard]] const CostSettings& settings() const { return settings_; }

    [[nodiscard]] Latency latency(std::size_t split, Link link) const;
    /// The figure that cuts are compared by: the total, or the worst case if the settings say so.
    [[nodiscard]] double plannedMs(std::size_t split, Link link) const;
    /// The allowed split with the lowest planned latency.
    [[nodiscard]] std::size_t bestSplit(Link link) const;

private:
    CostSettings settings_;
    double uplinkShare_;
    double plannedComputeFactor_;
    std::vector<Cut> cuts_;
    /// Offloading cuts only: they all pay the round trip, so it cannot reorder them.
    Envelope envelope_;
};

} // namespace splitscope
