#pragma once

#include "cli/command.h"
#include "telemetry/session.h"

namespace splitscope {

/// Which logs to read, and which part of them to look at.
struct LogOptions {
    std::vector<std::string> paths;
    std::string gateway;
    std::string stream{kMainStream};
    std::string from;
    std::string to;
    SettingValues alertRules;

    void declarePaths(Command& command);
    void declareGateway(Command& command);
    void declareRange(Command& command);

    [[nodiscard]] SessionState read() const;
    [[nodiscard]] TimeRange range(const SessionState& state) const;
    /// The one asked for, if any. Throws if it is not in the logs.
    [[nodiscard]] std::optional<StreamId> streamIn(const SessionState& state) const;
    /// The same, but it may be left unsaid only where the logs have just one.
    [[nodiscard]] StreamId theStreamIn(const SessionState& state) const;
};

/// Runs sources that are not live to their ends. Throws an InputError if one fails.
[[nodiscard]] SessionState readToEnd(std::vector<std::unique_ptr<Source>> sources, SessionOptions options);

} // namespace splitscope
