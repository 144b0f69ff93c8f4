#pragma once

#include "net/event_loop.h"
#include "telemetry/introductions.h"

#include <deque>
#include <set>

namespace splitscope {

/// Those who watch through this program. A newcomer first gets the introductions and the recent past, so one that
/// reconnects misses nothing.
class Audience {
public:
    void join(Channel& channel);
    void leave(Channel& channel) { watchers_.erase(&channel); }
    void publish(const Record& record, std::string_view line);
    /// Whether every watcher's bytes have been handed to the system.
    [[nodiscard]] bool isDrained() const;

private:
    Introductions introductions_;
    /// Whole lines, in blocks.
    std::deque<std::string> backlog_;
    std::set<Channel*> watchers_;
};

} // namespace splitscope
