#pragma once

#include "split/joint_plan.h"
#include "split/policies.h"
#include "telemetry/store/snapshot.h"

namespace splitscope {

/// Percentiles and shares look back this far from the cursor.
inline constexpr TimeUs kRecentWindow = kMinute;

/// From the most to the least worrying.
enum class Health : std::uint8_t { Down, Stale, WeakLink, Ok, NotYetSeen };

/// How one stream stood at one moment. What it had not reported, or not lately, is missing.
struct StreamStatus {
    StreamId id;
    Health health = Health::NotYetSeen;
    TimeUs silentFor = 0;
    bool simulated = false;
    bool classic = false;
    bool pinned = false;
    std::string policy;
    std::shared_ptr<const Profile> profile;
    std::optional<std::size_t> split;
    /// Filtered, where the gateway filters.
    double uplinkMbps = kMissing;
    double rttMs = kMissing;
    double floorMbps = kFloorMbps;

    TimeUs skew = 0;
    std::uint64_t missingRecords = 0;

    /// Over the recent window.
    double p50Ms = kMissing;
    double p99Ms = kMissing;
    Summary frames;
    std::size_t dropped = 0;
    std::size_t migrations = 0;
};

[[nodiscard]] StreamStatus streamStatus(const StreamId& id, StreamView view, TimeUs time);

/// The stream's profile, settings and link at that moment; nothing if it never sent a profile. The link's bandwidth is
/// missing if the gateway was not reporting one.
[[nodiscard]] std::optional<Scenario> scenarioAt(StreamView view, TimeUs time);

[[nodiscard]] PolicySpec policyAt(const GatewayData& gateway, TimeUs time);
/// Those that have sent a profile.
[[nodiscard]] std::vector<SharedStream> streamsAt(const GatewayData& gateway, TimeUs time);

/// What an operator should know before trusting this stream's figures: a wrong clock, lost records, or a fault of the
/// classic engine that shows at this moment.
[[nodiscard]] std::vector<std::string> cautions(StreamView view, const StreamStatus& status, TimeUs time);

/// The newest per-layer times that belong to the profile in force, if they are recent.
[[nodiscard]] std::shared_ptr<const LayersRecord> layerTimesAt(const StreamData& stream, TimeUs time);

/// The edge, link and cloud shares of these frames' latency, each from 0 to 1. What is left was spent waiting.
[[nodiscard]] std::array<double, 3> partShares(const Summary& frames);

[[nodiscard]] const char* healthName(Health health);

} // namespace splitscope
