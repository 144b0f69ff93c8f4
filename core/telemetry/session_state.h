#pragma once

#include "telemetry/source.h"
#include "telemetry/store/snapshot.h"

namespace splitscope {

struct SourceInfo {
    std::string name;
    SourceStatus status;
};

struct RecordingStatus {
    bool active = false;
    std::string path;
    std::uint64_t lines = 0;
    /// Why it stopped, if nobody asked it to.
    std::string failure;
};

/// The first few skipped lines, each with its place and cause, and how many there were in all.
struct SkippedLines {
    std::uint64_t count = 0;
    std::vector<std::string> examples;
};

struct CacheOptions {
    /// With none, nothing is indexed or paged, and everything stays in memory.
    std::string folder;
    std::uint64_t maxBytes = std::uint64_t{4} << 30;

    /// The user's cache folder, and the size that SPLITSCOPE_CACHE_MB sets.
    [[nodiscard]] static CacheOptions forUser();
};

struct SessionState {
    std::shared_ptr<const Snapshot> data = std::make_shared<Snapshot>();
    std::vector<SourceInfo> sources;
    SkippedLines skipped;
    /// The log that the person asked for, and the rotating recording that runs by itself.
    RecordingStatus recording;
    RecordingStatus autoRecording;
    /// Until the logs, and the notes on them, have been read.
    bool loading = false;
    /// Reading them was stopped part of the way.
    bool cancelled = false;
    bool live = false;
    bool carriesCommands = false;
    /// The times that can be shown. While live, the end keeps pace with the clock even if every gateway is silent.
    TimeRange extent;

    [[nodiscard]] const SourceInfo* firstIn(SourceState state) const;
};

} // namespace splitscope
