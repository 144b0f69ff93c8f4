#pragma once

#include "telemetry/control.h"

#include <deque>

namespace splitscope {

/// The commands in force on a gateway, on top of what its own program set. It keeps commands instead of their result,
/// so an undo is a removal, and the program's later changes to other settings still take effect.
class CommandJournal {
public:
    /// Starts from what `path` holds, unless that was for another model. With no path, nothing outlasts the program.
    CommandJournal(ControlState base, std::string path);

    [[nodiscard]] const ControlState& state() const { return state_; }
    /// Fills in the steering, and what an undo would do.
    void describeTo(HelloRecord& hello) const;

    /// A repeat gets the answer that the first got, and changes nothing.
    [[nodiscard]] AckRecord obey(const CommandRecord& command, TimeUs now);

private:
    struct Commands {
        /// Too old to undo, and merged to one of each kind.
        std::vector<CommandRecord> settled;
        std::deque<CommandRecord> recent;
    };

    [[nodiscard]] ControlState replayed(const Commands& commands) const;
    [[nodiscard]] Commands with(const CommandRecord& command) const;
    void load();
    void save(const Commands& commands) const;

    ControlState base_;
    std::string path_;
    Commands commands_;
    std::deque<AckRecord> answers_;
    ControlState state_;
};

} // namespace splitscope
