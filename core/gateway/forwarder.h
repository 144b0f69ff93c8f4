#pragma once

#include "net/credentials.h"
#include "telemetry/log_source.h"

namespace splitscope {

struct ForwardOptions {
    /// Without one, only the chips are read, until it is stopped.
    std::string path;
    Follow follow = Follow::No;
    Endpoint endpoint;
    /// Replaces the host in the engine's lines. If empty they keep theirs, except under credentials, which name one.
    std::string gateway;
    /// Whose traffic to report while the input is live; none if empty.
    std::string interface;
    /// Live sources of chip readings, which go out under this gateway's name for as long as the input lasts.
    std::vector<std::shared_ptr<Source>> chips;
    std::vector<std::string> mappingPaths;
    /// Each gateway's spool goes in a folder under this one.
    std::string stateFolder;
    /// How long to go on trying once the input has ended.
    TimeUs patience = 30 * kSecond;
    std::function<void(const std::string&)> onProblem;
    /// Gets a chip source's name and its trouble, when that changes. No trouble is empty.
    std::function<void(const std::string&, const std::string&)> onChipProblem;
    std::function<bool()> shouldStop;
};

struct ForwardResult {
    std::uint64_t records = 0;
    std::uint64_t skipped = 0;
    std::string firstSkipped;
    /// Why some records are still in the spool, if any are.
    std::string undelivered;
};

/// Sends a file or a pipe of records, or of the classic engine's or a chip tool's text, until it ends. A file's records
/// are numbered by their place in it, so starting again repeats and loses nothing.
[[nodiscard]] ForwardResult forward(const ForwardOptions& options);

} // namespace splitscope
