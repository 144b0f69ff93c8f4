#pragma once

#include "model/plan.h"
#include "model/units.h"

#include <cstdint>
#include <optional>
#include <string>

namespace splitscope {

struct LinkSample {
    double timeMs = 0;
    /// Missing where the measurement failed.
    double mbps = kMissing;
    double rttMs = 0;
};

enum class Cause : std::uint8_t { Fixed, Faster, BelowFloor, Hindsight, Pinned, Commanded, UploadsLose, NoCloud };

/// A plan and why it was chosen. It holds no text, so deciding never allocates.
struct Decision {
    Plan plan;
    Cause cause = Cause::Fixed;
    /// The bandwidth that the policy believed in.
    double mbps = kMissing;
};

/// What the sender knows of an upload, which is one round trip out of date.
struct UploadProgress {
    Plan plan;
    double elapsedMs = 0;
    double acknowledgedBytes = 0;
    double totalBytes = 0;
};

enum class UploadVerdict : std::uint8_t { KeepWaiting, ResumeLocally };

struct FrameResult {
    std::size_t frame = 0;
    double arrivalMs = 0;
    Plan plan;
    /// The parts of its latency, so without what the side that lost a race did meanwhile.
    double edgeMs = 0;
    double transferMs = 0;
    double cloudMs = 0;
    /// From arrival, so it includes any wait for the pipeline and the cost of a switch.
    double latencyMs = 0;
    double bytes = 0;
    /// When the edge resumed, after arrival.
    std::optional<double> fallbackMs;
    /// It resumed and answered first, so the bytes went up in vain.
    bool edgeWon = false;
    /// What the edge computed after it resumed, if the cloud still answered first.
    double lostRaceMs = 0;
};

/// Chooses plans from events. Gateways, the simulator and replay all drive this one interface.
class Policy {
public:
    virtual ~Policy() = default;

    virtual void onLinkSample(const LinkSample& /*sample*/) {}
    [[nodiscard]] virtual Decision onFrameStart(double timeMs) = 0;
    virtual void onFrameDone(const FrameResult& /*frame*/) {}

    /// Progress is reported only to policies that ask for it.
    [[nodiscard]] virtual bool watchesUploads() const { return false; }
    [[nodiscard]] virtual UploadVerdict onUploadProgress(const UploadProgress& /*progress*/) {
        return UploadVerdict::KeepWaiting;
    }

    /// The bandwidth that the policy plans with, if it keeps one.
    [[nodiscard]] virtual double filteredMbps() const { return kMissing; }
};

/// The reason for a migration, as people read it.
[[nodiscard]] std::string reasonFor(const Decision& decision);

} // namespace splitscope
