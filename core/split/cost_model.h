#pragma once

#include "model/units.h"
#include "split/cut.h"
#include "split/envelope.h"

namespace splitscope {

/// The gateway's whole uplink; the cost model takes this stream's share of it.
struct Link {
    double mbps = 0;
    double rttMs = 0;

    bool operator==(const Link&) const = default;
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

/// Which cuts the gateway's runtime can run. Any cut includes those with the profile's codecs.
enum class CutSearch : std::uint8_t { LayerOrder, AnyCut };

[[nodiscard]] inline CutSearch searchOf(const CostSettings& settings) {
    return settings.anyCut ? CutSearch::AnyCut : CutSearch::LayerOrder;
}

/// Which of those a CostModel holds.
enum class Coverage : std::uint8_t {
    EveryCut,
    /// Those in layer order, and the cheapest at each bandwidth if only privacy constrains them.
    CheapestCuts,
    SomeCuts,
};

struct BandwidthRange {
    double fromMbps;
    double toMbps;
    std::size_t id;
};

/// The latency of a model's cuts, and the best of them. Cut k up to N runs the first k layers on the edge; those across
/// branches follow, and then those with a codec.
class CostModel {
public:
    CostModel(const Profile& profile, const CostSettings& settings, CutSearch search);
    /// With the cuts that the settings say the gateway can run.
    explicit CostModel(const Profile& profile, const CostSettings& settings = {})
        : CostModel(profile, settings, searchOf(settings)) {}

    [[nodiscard]] std::size_t edgeOnly() const { return edgeOnly_; }
    [[nodiscard]] const std::vector<Cut>& cuts() const { return cuts_; }
    [[nodiscard]] const Cut& cut(std::size_t id) const { return cuts_[id]; }
    /// For a plan that is not among the cuts, its split.
    [[nodiscard]] std::size_t idOf(const Plan& plan) const { return plan.isPlain() ? plan.split : search(plan); }
    /// The split in layer order, with the codec that is fastest on this link; on a dead one, that sends least.
    [[nodiscard]] std::size_t withBestCodec(std::size_t split, Link link = {}) const;
    /// Whether the next split has the same figures, as before a layer that is fused into the one before it.
    [[nodiscard]] bool isRepeatedByNext(std::size_t id) const;
    [[nodiscard]] const CostSettings& settings() const { return settings_; }
    [[nodiscard]] Coverage coverage() const { return coverage_; }
    /// Whether no cut that it lacks can be the fastest allowed one.
    [[nodiscard]] bool hasExactEnvelope() const;
    /// Of the allowed cuts that offload: they all pay the round trip, so it cannot reorder them.
    [[nodiscard]] const Envelope& envelope() const { return envelope_; }
    /// The allowed cut that needs the link least. It is edge-only, which breaks no privacy, if none is allowed.
    [[nodiscard]] std::size_t refuge() const { return refuge_; }

    [[nodiscard]] Latency latency(std::size_t id, Link link) const;
    [[nodiscard]] double uploadMs(std::size_t id, double mbps) const {
        return cuts_[id].uploadBytes > 0 ? cuts_[id].uploadBytes / (mbps * uplinkShare_ * kBytesPerMsPerMbps) : 0;
    }
    /// What the edge has left to do if it resumes a frame after this cut.
    [[nodiscard]] double restMs(std::size_t id) const {
        return std::max(0.0, cuts_[edgeOnly_].edgeMs - cuts_[id].layersMs);
    }
    /// The figure that cuts are compared by: the total, or the worst case if the settings say so.
    [[nodiscard]] double plannedMs(std::size_t id, Link link) const;
    [[nodiscard]] bool meetsDeadline(std::size_t id, Link link) const;
    /// The allowed cut with the lowest planned latency, unless it misses the deadline and another meets it.
    [[nodiscard]] std::size_t bestSplit(Link link) const;
    /// Where each allowed cut has the lowest planned latency, from 0 Mbps up.
    [[nodiscard]] std::vector<BandwidthRange> ranges(double rttMs) const;

private:
    [[nodiscard]] Envelope envelopeOf(double computeFactor) const;
    [[nodiscard]] std::size_t search(const Plan& plan) const;
    /// From the first to one past the last.
    [[nodiscard]] std::pair<std::size_t, std::size_t> codedIds(std::size_t split) const;

    CostSettings settings_;
    double uplinkShare_;
    std::size_t edgeOnly_;
    std::size_t firstCoded_ = 0;
    std::size_t refuge_ = 0;
    /// As planned, and infinite if it is ruled out.
    double edgeOnlyMs_ = 0;
    Coverage coverage_ = Coverage::EveryCut;
    std::vector<Cut> cuts_;
    Envelope envelope_;
    Envelope worstCaseEnvelope_;
};

} // namespace splitscope
