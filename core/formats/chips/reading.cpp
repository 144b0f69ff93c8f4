#include "formats/chips/reading.h"

#include "formats/date_time.h"

#include <ctime>

namespace splitscope {

void setUtilization(ChipRecord& chip, double percent) {
    // A full ratio is often a hair over 1, and JSON has no infinity.
    constexpr double kRounding = 0.01;
    constexpr double kLargest = 1e30;
    const bool isImpossible = percent < 0 || percent > 100 + kRounding;
    chip.impossiblePercent = isImpossible ? std::clamp(percent, -kLargest, kLargest) : kMissing;
    chip.utilizationPercent = isImpossible || isMissing(percent) ? kMissing : std::min(percent, 100.0);
}

void addCaveat(ChipRecord& chip, std::string_view sentence) {
    if (chip.caveat.find(sentence) == std::string::npos) {
        chip.caveat.append(chip.caveat.empty() ? "" : " ").append(sentence);
    }
}

std::optional<TimeUs> readMoment(std::string_view text, bool monthFirst) {
    const auto read = readDateTime(text, monthFirst);
    if (!read || !read->hasDate || !read->hasClock) {
        return std::nullopt;
    }
    const auto clock = text.substr(std::min(text.find(':'), text.size()));
    const bool hasZone = clock.find_first_of("Z+-") != std::string_view::npos ||
                         clock.find("UTC") != std::string_view::npos || clock.find("GMT") != std::string_view::npos;
    const TimeUs time = hasZone ? read->time : asLocalTime(read->time);
    return time >= 0 && time < kLatestTime ? std::optional(time) : std::nullopt;
}

TimeUs asLocalTime(TimeUs time) {
    const std::time_t seconds = time / kSecond;
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    parts.tm_isdst = -1;
    return std::mktime(&parts) * kSecond + time % kSecond;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

} // namespace splitscope
