#pragma once

#include "telemetry/control.h"
#include "telemetry/store/snapshot.h"

namespace splitscope {

/// A split and what it is predicted to take. Either may be unknown.
struct Outlook {
    std::optional<std::size_t> split;
    double ms = kMissing;
};

/// What a command would do to one gateway, on its link as it is now.
struct CommandPreview {
    std::string gateway;
    /// The command in words; for an undo, what it takes back.
    std::string what;
    std::shared_ptr<const Profile> profile;
    Outlook before;
    Outlook after;
    /// Why it would be refused, if it would.
    std::string objection;

    /// "after pool1 (85 ms)", or a dash.
    [[nodiscard]] std::string text(const Outlook& outlook) const;
};

[[nodiscard]] CommandPreview previewCommand(const Snapshot& snapshot, const std::string& gateway,
                                            const CommandRecord& command, TimeUs now);

/// The command made out to one gateway: with an id of its own, and an expiry on that gateway's clock.
[[nodiscard]] Record addressCommand(const Snapshot& snapshot, const std::string& gateway, CommandRecord command);

enum class Fate : std::uint8_t { Waiting, Done, Refused, TimedOut };

[[nodiscard]] Fate fateOf(const Activity& command, TimeUs sentAt, TimeUs now);
/// With the gateway's reason, for one that it refused.
[[nodiscard]] std::pair<Fate, std::string> fateOf(const Snapshot& snapshot, const Record& command, TimeUs now);
[[nodiscard]] const char* fateName(Fate fate);

} // namespace splitscope
