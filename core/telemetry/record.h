#pragma once

#include "model/profile.h"
#include "model/settings.h"
#include "model/units.h"
#include "telemetry/time.h"

#include <memory>
#include <variant>

namespace splitscope {

inline constexpr int kRecordVersion = 1;
inline constexpr std::string_view kMainStream = "main";

/// A type that this release does not know. It is recorded, and otherwise ignored.
struct UnknownRecord {};

struct HelloRecord {
    bool simulated = false;
    std::string policy;
    SettingValues settings;
};

struct ProfileRecord {
    std::shared_ptr<const Profile> profile;
};

struct LinkRecord {
    double rawMbps = kMissing;
    double filteredMbps = kMissing;
    double rttMs = kMissing;
    std::string method;
};

enum class Outcome : std::uint8_t {
    Ok,
    /// The edge resumed the frame and answered first.
    Fallback,
    /// It got no answer, so it has no latency.
    Dropped,
};

struct FrameRecord {
    double split = kMissing;
    double edgeMs = kMissing;
    double transferMs = kMissing;
    double cloudMs = kMissing;
    double totalMs = kMissing;
    double bytes = kMissing;
    Outcome outcome = Outcome::Ok;
    std::string chip;
    std::string instance;
};

/// An entry is missing where the layer did not run on that side.
struct LayersRecord {
    std::vector<double> edgeMs;
    std::vector<double> cloudMs;

    /// One layer's edge and cloud times. Either list may be short.
    [[nodiscard]] std::pair<double, double> at(std::size_t layer) const {
        return {layer < edgeMs.size() ? edgeMs[layer] : kMissing, layer < cloudMs.size() ? cloudMs[layer] : kMissing};
    }
};

struct MigrationRecord {
    std::optional<std::size_t> from;
    std::size_t to = 0;
    std::string reason;
    double beforeMs = kMissing;
    double afterMs = kMissing;
};

struct ChipRecord {
    std::string chip;
    std::string instance;
    double utilizationPercent = kMissing;
    double waitUs = kMissing;
    double predictedTasks = kMissing;
    double executedTasks = kMissing;
};

using RecordBody = std::variant<UnknownRecord, HelloRecord, ProfileRecord, LinkRecord, FrameRecord, LayersRecord,
                                MigrationRecord, ChipRecord>;

struct Record {
    TimeUs time = 0;
    std::string gateway;
    RecordBody body;
    std::string stream{kMainStream};
    /// New at each start of the sender; with `seq` it names a record for good.
    std::string boot;
    std::optional<std::uint64_t> seq;

    /// Whether later records need this one to be understood, so that a late reader must be given it too.
    [[nodiscard]] bool isIntroduction() const {
        return std::holds_alternative<HelloRecord>(body) || std::holds_alternative<ProfileRecord>(body);
    }
};

} // namespace splitscope
