#pragma once

#include "telemetry/record.h"
#include "telemetry/store/alert.h"
#include "telemetry/store/series.h"

namespace splitscope {

struct FrameColumn {
    /// Server is an index into Snapshot::instances.
    enum : std::uint8_t { TotalMs, EdgeMs, TransferMs, CloudMs, Split, Server, Bytes, Count };
};

struct LinkColumn {
    enum : std::uint8_t { RawMbps, FilteredMbps, RttMs, TrafficMbps, CeilingMbps, Count };
};

struct ChipColumn {
    enum : std::uint8_t { UtilizationPercent, WaitUs, PredictedTasks, ExecutedTasks, ImpossiblePercent, Count };
};

/// One line of what happened to a stream: a migration, something that it said, or a command and its fate.
struct Activity {
    enum class Kind : std::uint8_t { Migration, Warning, Error, Note, CommandSent, CommandDone, CommandRefused };

    Kind kind = Kind::Warning;
    std::string text;
    /// A command's id, or an event's text.
    std::string key;
    std::size_t count = 1;
    std::shared_ptr<const MigrationRecord> migration;

    [[nodiscard]] bool replaces(const Activity& earlier) const { return !key.empty() && key == earlier.key; }
};

struct StreamData {
    Series frames{FrameColumn::Count, true};
    /// One column, which is 1 for each frame that got no answer.
    Series drops{1};
    History<Profile> profiles;
    History<LayersRecord> layers;
    History<MigrationRecord> migrations;
    /// Every split that it announced, in a migration or otherwise.
    History<std::size_t> splits;
    History<Activity> activity;
    History<NoteRecord> notes;
    /// Some frame was finished on the edge after its upload had begun.
    bool hasResumed = false;
};

struct GatewayData {
    std::string name;
    History<HelloRecord> hellos;
    History<PresenceRecord> presence;
    /// Records that it numbered and that have not arrived.
    std::uint64_t missingRecords = 0;
    Series link{LinkColumn::Count};
    std::map<std::string, StreamData, std::less<>> streams;

    AlertTracks alerts;
    History<AlertRecord> responses;
    /// It is stale once it has been silent for this long since its last frame or link sample.
    std::optional<TimeUs> lastHeard;
    TimeUs staleAfter = 0;

    /// Its newest, or an empty one.
    [[nodiscard]] const HelloRecord& hello() const;
};

struct InstanceData {
    std::string chip;
    std::string name;
    Series samples{ChipColumn::Count};
    /// The last that its records gave.
    std::string about;
    std::string caveat;
    /// Some of its times are made up.
    bool untimed = false;
};

/// Exact figures over everything stored; the series keep only single precision.
struct Totals {
    std::uint64_t records = 0;
    std::uint64_t duplicates = 0;
    std::uint64_t migrations = 0;
    std::uint64_t frames = 0;
    std::uint64_t droppedFrames = 0;
    std::uint64_t timedFrames = 0;
    double sumMs = 0;
    double maxMs = kMissing;

    [[nodiscard]] double meanMs() const {
        return timedFrames > 0 ? sumMs / static_cast<double>(timedFrames) : kMissing;
    }
};

struct StreamId {
    std::string gateway;
    std::string stream{kMainStream};

    /// The gateway's name, and the stream's unless it is the main one.
    [[nodiscard]] std::string label() const;
    bool operator==(const StreamId&) const = default;
};

/// One stream and its gateway. The pointers last as long as the snapshot, and are never null.
struct StreamView {
    const GatewayData* gateway;
    const StreamData* stream;
};

/// Everything stored at one moment. It never changes, so any thread may read it.
struct Snapshot {
    /// In the order in which they first spoke, so an index stays good in later snapshots.
    std::vector<std::shared_ptr<const GatewayData>> gateways;
    std::vector<std::shared_ptr<const InstanceData>> instances;
    TimeRange extent;
    Totals totals;
    /// Some gateway says that it is simulated.
    bool simulated = false;
    /// Where its detail is paged, if anywhere. Queries may therefore wait for the disk.
    std::shared_ptr<Pager> pager;

    /// Empty data for a name that is not here.
    [[nodiscard]] StreamView find(const StreamId& id) const;
};

} // namespace splitscope
