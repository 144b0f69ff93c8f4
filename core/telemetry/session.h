#pragma once

#include "telemetry/log_writer.h"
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

struct SessionState {
    std::shared_ptr<const Snapshot> data = std::make_shared<Snapshot>();
    std::vector<SourceInfo> sources;
    SkippedLines skipped;
    RecordingStatus recording;
    bool live = false;
    bool carriesCommands = false;
    /// The times that can be shown. While live, the end keeps pace with the clock even if every gateway is silent.
    TimeRange extent;

    [[nodiscard]] const SourceInfo* firstIn(SourceState state) const;
};

/// Runs sources, each on its own thread, into one store and, on request, a log. Any thread may call it, but calls
/// can wait for a source or a disk.
class Session {
public:
    /// Live sources start once the logs have been read, and ask gateways for what came after them. A `log` given here
    /// gets every live record from the first.
    explicit Session(std::vector<std::unique_ptr<Source>> sources, std::optional<LogWriter> log = {});
    ~Session();

    [[nodiscard]] SessionState state();
    /// Until every source has run dry, which a live one does only after stop().
    void wait();
    void stop();

    /// The log starts with each gateway's hello and profiles, so it opens whole.
    void startRecording(LogWriter log);
    void stopRecording();

    /// Stores and records the command, and sends it through every source that carries commands.
    void command(const Record& command);

private:
    struct Shared;
    class SourceSink;
    std::unique_ptr<Shared> shared_;
};

} // namespace splitscope
