#pragma once

#include "formats/chips/reading.h"

#include <set>

namespace splitscope {

/// Gives every reading a time. Those of a saved file that have none are put a second apart, a round of the instances
/// at a time, and those that arrive while it watches get the time of their arrival.
class ReadingClock {
public:
    /// `firstRoundAt` says when a saved file's first round is to be, and is asked only if a time must be made up.
    /// Without it the readings are live.
    explicit ReadingClock(std::function<TimeUs()> firstRoundAt = {}) : firstRoundAt_(std::move(firstRoundAt)) {}

    /// Marks the record if the time is made up.
    [[nodiscard]] TimeUs timeOf(ChipReading& reading);
    /// A line that is only a date, as a shell loop prints it, is the time of the next round.
    void announce(TimeUs time);
    void goLive();
    [[nodiscard]] std::int64_t rounds() const { return rounds_; }

private:
    void startRound();

    std::function<TimeUs()> firstRoundAt_;
    std::set<std::pair<std::string, std::string>> inRound_;
    std::int64_t rounds_ = 0;
    std::optional<TimeUs> announced_;
    std::optional<TimeUs> last_;
    bool roundIsMadeUp_ = false;
    /// A real time among made-up ones would put the file out of order.
    bool allAreMadeUp_ = false;
};

} // namespace splitscope
