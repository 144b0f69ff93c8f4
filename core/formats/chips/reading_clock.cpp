#include "formats/chips/reading_clock.h"

#include <utility>

namespace splitscope {

TimeUs ReadingClock::timeOf(ChipReading& reading) {
    if (reading.time && !allAreMadeUp_) {
        inRound_.clear();
        return *(last_ = reading.time);
    }
    const std::pair key(reading.chip.chip, reading.chip.instance);
    if (inRound_.empty() || inRound_.contains(key)) {
        startRound();
    }
    inRound_.insert(key);
    reading.chip.untimed = roundIsMadeUp_;
    return *last_;
}

void ReadingClock::announce(TimeUs time) {
    if (!allAreMadeUp_) {
        announced_ = time;
        inRound_.clear();
    }
}

void ReadingClock::goLive() {
    if (std::exchange(firstRoundAt_, nullptr)) {
        allAreMadeUp_ = false;
        inRound_.clear();
    }
}

void ReadingClock::startRound() {
    inRound_.clear();
    ++rounds_;
    roundIsMadeUp_ = !announced_ && firstRoundAt_;
    if (announced_) {
        last_ = std::exchange(announced_, std::nullopt);
    } else if (!firstRoundAt_) {
        last_ = std::max(wallClock(), last_.value_or(0) + 1);
    } else {
        allAreMadeUp_ = allAreMadeUp_ || !last_;
        last_ = last_ ? *last_ + kSecond : firstRoundAt_();
    }
}

} // namespace splitscope
