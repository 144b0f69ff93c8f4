#pragma once

#include "net/event_loop.h"
#include "telemetry/introductions.h"

#include <deque>
#include <set>

namespace splitscope {

/// Sends records to everyone who connects. A newcomer first gets the introductions and the recent past, so one that
/// reconnects misses nothing. Use it on the loop's thread, and keep it until the loop has stopped.
class RecordServer {
public:
    RecordServer(EventLoop& loop, const Url& url);

    [[nodiscard]] const Url& url() const { return url_; }
    void publish(const Record& record, std::string_view line);
    /// Whether every reader's bytes have been handed to the system.
    [[nodiscard]] bool isDrained() const;

private:
    class Reader;

    Introductions introductions_;
    /// Whole lines, in blocks.
    std::deque<std::string> backlog_;
    std::set<Channel*> readers_;
    Url url_;
};

} // namespace splitscope
