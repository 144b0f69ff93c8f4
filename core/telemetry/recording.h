#pragma once

#include "telemetry/introductions.h"
#include "telemetry/log_writer.h"

#include <condition_variable>
#include <thread>

namespace splitscope {

struct RecordingRules {
    /// With none, nothing is recorded by itself.
    std::string folder;
    double fileMegabytes = 256;
    double fileMinutes = 60;
    double keepGigabytes = 10;
    double keepDays = 14;

    [[nodiscard]] static std::span<const Setting<RecordingRules>> fields();
    [[nodiscard]] static RecordingRules forUser();
};

/// A run of logs in one folder, each of which opens whole. Finished ones are compressed and, in time, deleted. It
/// touches only files whose names it could have made itself.
class Recording {
public:
    explicit Recording(RecordingRules rules);
    ~Recording();

    /// The log to write to, after starting a new one if that is due. Null for a while after a failure.
    /// Throws an InputError if a file cannot be made.
    [[nodiscard]] LogWriter* log(const Introductions& introductions);
    /// Gives the current file up, and tries another in a few seconds.
    void failed();
    /// This run's, as they are named now.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    void tidy(const std::stop_token& stop) const;
    void requestTidy();

    RecordingRules rules_;
    std::string run_;
    std::vector<std::string> files_;
    std::optional<LogWriter> log_;
    TimeUs startedAt_ = 0;
    TimeUs retryAt_ = 0;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    bool tidyIsDue_ = true;
    std::jthread tidier_;
};

} // namespace splitscope
