#pragma once

#include "telemetry/record.h"

namespace splitscope {

/// The year 5138. Records cannot be later.
inline constexpr TimeUs kLatestTime = 100'000'000'000 * kSecond;

/// What a tool said of one chip instance, with the time if it gave one.
struct ChipReading {
    std::optional<TimeUs> time;
    ChipRecord chip;
};

using ReadingHandler = std::function<void(ChipReading)>;

/// A value outside 0 to 100 is kept as impossible, and the utilisation is then missing.
void setUtilization(ChipRecord& chip, double percent);
void addCaveat(ChipRecord& chip, std::string_view sentence);

/// A date with a time of day, which is local unless it names a zone.
[[nodiscard]] std::optional<TimeUs> readMoment(std::string_view text, bool monthFirst = false);
/// The moment at which this machine's clocks show what UTC's show at `time`.
[[nodiscard]] TimeUs asLocalTime(TimeUs time);

[[nodiscard]] std::string lowerCase(std::string_view text);

} // namespace splitscope
