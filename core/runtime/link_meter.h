#pragma once

#include "model/units.h"
#include "telemetry/time.h"

#include <deque>
#include <optional>
#include <vector>

namespace splitscope {

/// Measures an uplink by the other end's acknowledgements, which say how many bytes had come by what time on its own
/// clock. A send that returns has only filled a buffer.
class LinkMeter {
public:
    struct Reading {
        /// Missing if too little was sent to tell.
        double mbps;
        /// How long the bytes that it rests on took.
        double spanMs;
    };

    /// These bytes will be sent as fast as the link takes them.
    void onQueued(TimeUs now, std::uint64_t bytes);
    /// These will not be sent after all.
    void onWithdrawn(std::uint64_t bytes) { queued_ -= bytes; }
    /// A reading comes four times a second, and when the last byte is acknowledged.
    [[nodiscard]] std::optional<Reading> onAck(TimeUs now, std::uint64_t bytes, TimeUs theirTime);

    [[nodiscard]] std::uint64_t queued() const { return queued_; }
    [[nodiscard]] std::uint64_t acknowledged() const { return acknowledged_; }
    [[nodiscard]] bool isIdle() const { return acknowledged_ >= queued_; }
    /// How long an acknowledgement has been awaited.
    [[nodiscard]] TimeUs silence(TimeUs now) const { return isIdle() ? 0 : now - lastNews_; }
    /// The middle of the last few; missing before the first.
    [[nodiscard]] double rttMs() const;

private:
    struct Mark {
        std::uint64_t bytes;
        TimeUs time;
    };

    [[nodiscard]] Reading read() const;

    std::uint64_t queued_ = 0;
    std::uint64_t acknowledged_ = 0;
    TimeUs lastNews_ = 0;
    /// Since the last reading; none before a spell of sending has been heard of.
    std::vector<Mark> marks_;
    std::uint64_t spellStart_ = 0;
    bool isFirstReading_ = true;
    std::deque<double> rtts_;
};

} // namespace splitscope
