#pragma once

#include "telemetry/time.h"

#include <optional>
#include <string_view>

namespace splitscope {

/// A date, a time of day, or both, as a table's cell holds them.
struct DateTime {
    /// 01/02/2024 has its day or its month first, and 01:02 its hours or its minutes.
    enum class Doubt : std::uint8_t { None, DayOrMonth, HoursOrMinutes };

    /// Since 1970, in UTC unless a zone is given; without a date, since midnight.
    TimeUs time = 0;
    bool hasDate = false;
    bool hasClock = false;
    /// Without a date, the time after which the clock starts again.
    TimeUs lap = 0;
    Doubt doubt = Doubt::None;
};

/// Where the spelling leaves a doubt, the day or the hours come first, unless `otherWay` is set.
[[nodiscard]] std::optional<DateTime> readDateTime(std::string_view text, bool otherWay = false);

/// From 1 for "Jan" or "January", and 0 for what is not a month.
[[nodiscard]] int monthNamed(std::string_view word);

} // namespace splitscope
