#pragma once

#include "telemetry/recording.h"
#include "telemetry/session_state.h"

namespace splitscope {

struct SessionOptions {
    CacheOptions cache;
    RecordingRules recording;
    AlertRules alerts;
    /// It gets every live record from the first.
    std::optional<LogWriter> log;
};

/// Runs sources into one store, and records the live ones. Logs are read first, in turn; live sources then run each on
/// its own thread, and ask gateways for what came after the logs. Any thread may call it, but calls can wait for a
/// source or a disk.
class Session {
public:
    explicit Session(std::vector<std::unique_ptr<Source>> sources, SessionOptions options = {});
    ~Session();

    [[nodiscard]] SessionState state();
    /// The logs and recordings that hold its records, oldest first.
    [[nodiscard]] std::vector<std::string> files();
    /// Until every source has run dry, which a live one does only after stop().
    void wait();
    void stop();
    /// Without waiting. What has been read stays.
    void cancelLoading();

    /// The log starts with each gateway's hello and profiles, so it opens whole.
    void startRecording(LogWriter log);
    void stopRecording();
    void setAlertRules(const AlertRules& rules);

    /// Stores and records the command, and sends it through every source that carries commands.
    void command(const Record& command);
    /// Keeps a note or an answer to an alert: in the recording while live, and otherwise in a file beside the first
    /// log, which opens with it. Throws an InputError if that cannot be written.
    void annotate(const Record& record);

private:
    struct Shared;
    class SourceSink;
    std::unique_ptr<Shared> shared_;
};

/// Where the notes on a log are kept.
[[nodiscard]] std::string notesPathOf(const std::string& log);

} // namespace splitscope
