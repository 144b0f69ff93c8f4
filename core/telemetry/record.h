#pragma once

#include "model/plan.h"
#include "model/profile.h"
#include "model/settings.h"
#include "model/units.h"
#include "telemetry/time.h"

#include <array>
#include <functional>
#include <memory>
#include <variant>

namespace splitscope {

inline constexpr int kRecordVersion = 1;
inline constexpr std::size_t kMaxNameBytes = 256;
inline constexpr std::string_view kMainStream = "main";

/// A type that this release does not know. It is recorded, and otherwise ignored.
struct UnknownRecord {};

/// Written by whoever receives from a gateway, on the receiver's clock.
struct PresenceRecord {
    bool online = true;
    /// How far the gateway's clock is ahead. Its later records are moved back by this.
    TimeUs skew = 0;
    /// The start of the gateway that the skew was measured on.
    std::string forBoot;

    bool operator==(const PresenceRecord&) const = default;
};

/// What decides a gateway's split.
struct Steering {
    std::string policy;
    SettingValues settings;
    /// Overrides the policy; kEdgeOnly forces edge-only.
    std::optional<std::size_t> pin;
};

struct HelloRecord {
    bool simulated = false;
    Steering steering;
    /// It runs the classic C engine, which speaks only when something changes.
    bool classic = false;
    /// Its log had no time stamps, so the times of what was already in it are made up.
    bool untimed = false;
    bool controllable = false;
    /// The command that an undo would take back, if any, and what would then be in force.
    std::string undoId;
    std::string undoText;
    Steering afterUndo;
};

struct ProfileRecord {
    std::shared_ptr<const Profile> profile;
};

struct LinkRecord {
    double rawMbps = kMissing;
    double filteredMbps = kMissing;
    double rttMs = kMissing;
    std::string method;
    /// What the interface is sending, and its Wi-Fi radio rate. The uplink lies somewhere between.
    double trafficMbps = kMissing;
    double ceilingMbps = kMissing;
};

enum class Outcome : std::uint8_t {
    Ok,
    /// The edge resumed the frame and answered first.
    Fallback,
    /// It got no answer, so it has no latency.
    Dropped,
};

inline constexpr std::array kOutcomeNames{"ok", "fallback", "dropped"};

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
    Codec codec = Codec::Raw;
    /// Its edge layers were not the first ones.
    bool acrossBranches = false;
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
    /// Of the new plan, where `to` alone does not say it.
    Codec codec = Codec::Raw;
    std::vector<std::string> edgeLayers;
};

struct ChipRecord {
    std::string chip;
    std::string instance;
    double utilizationPercent = kMissing;
    double waitUs = kMissing;
    double predictedTasks = kMissing;
    double executedTasks = kMissing;
    /// What was reported in place of a utilisation, if that was outside 0 to 100.
    double impossiblePercent = kMissing;
    /// Its model, profile or tenant. This may change, and is no part of its identity.
    std::string about;
    /// What its reader had to assume, in sentences for the person.
    std::string caveat;
    /// The record's time is made up.
    bool untimed = false;
};

/// Something that a gateway said. A later record with the same time and text replaces it, with a higher count.
struct EventRecord {
    bool isError = false;
    std::string text;
    std::size_t count = 1;
    /// The split that it says is in force.
    std::optional<std::size_t> split;
};

enum class Action : std::uint8_t { Pin, Release, Policy, Profile, Undo };
inline constexpr std::array kActionNames{"pin", "release", "policy", "profile", "undo"};

struct CommandRecord {
    std::string id;
    Action action = Action::Release;
    /// On the gateway's clock.
    TimeUs expires = 0;
    /// The pin, or the policy and those of its settings that change.
    Steering steering;
    std::shared_ptr<const Profile> profile;
    /// The id of the command to take back.
    std::string undoes;
};

struct AckRecord {
    std::string id;
    /// The command in words, for readers that never saw it.
    std::string command;
    /// Empty if it was carried out.
    std::string error;
};

enum class AlertKind : std::uint8_t { Deadline, LinkCollapse, Flapping, Stale, Drift, Starved };
inline constexpr std::array kAlertKindNames{"deadline", "link_collapse", "flapping", "stale", "drift", "starved"};
/// The subject of a stale alert about a gateway whose connection has ended.
inline constexpr std::string_view kDownSubject = "down";

/// A person's answer to an alert. It acknowledges the one that began at the record's time, or silences the gateway's
/// alerts of this kind from then on.
struct AlertRecord {
    AlertKind kind = AlertKind::Deadline;
    std::string subject;
    std::optional<TimeUs> silencedUntil;
};

struct NoteRecord {
    std::string text;
};

/// Introductions come first, in the order in which a reader needs them.
using RecordBody =
    std::variant<UnknownRecord, PresenceRecord, HelloRecord, ProfileRecord, LinkRecord, FrameRecord, LayersRecord,
                 MigrationRecord, ChipRecord, EventRecord, CommandRecord, AckRecord, AlertRecord, NoteRecord>;

struct Record {
    TimeUs time = 0;
    std::string gateway;
    RecordBody body;
    std::string stream{kMainStream};
    /// New at each start of the sender; with `seq` it names a record for good.
    std::string boot;
    std::optional<std::uint64_t> seq;

    /// The others are written about a gateway by a receiver or a person, on their own clock.
    [[nodiscard]] bool isFromGateway() const {
        return !std::holds_alternative<PresenceRecord>(body) && !std::holds_alternative<CommandRecord>(body) &&
               !std::holds_alternative<AlertRecord>(body) && !std::holds_alternative<NoteRecord>(body);
    }

    /// Whether later records need this one to be understood, so that a late reader must be given it too.
    [[nodiscard]] bool isIntroduction() const {
        return std::holds_alternative<PresenceRecord>(body) || std::holds_alternative<HelloRecord>(body) ||
               std::holds_alternative<ProfileRecord>(body);
    }
};

using RecordHandler = std::function<void(const Record&)>;

} // namespace splitscope
