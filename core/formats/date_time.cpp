#include "formats/date_time.h"

#include "formats/scanner.h"

#include <fmt/core.h>

#include <array>
#include <chrono>

namespace splitscope {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr TimeUs kHour = 60 * kMinute;
constexpr TimeUs kDay = 24 * kHour;

std::size_t digitsAtStart(std::string_view text) {
    return std::min(text.find_first_not_of(kDigits), text.size());
}

bool startsWithClock(std::string_view text) {
    return digitsAtStart(text) > 0 && text.substr(digitsAtStart(text)).starts_with(':');
}

std::string_view takeLetters(Scanner& scanner) {
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const std::string_view letters(scanner.rest.begin(), std::ranges::find_if_not(scanner.rest, isLetter));
    scanner.rest.remove_prefix(letters.size());
    return letters;
}

void skipAll(Scanner& scanner, std::initializer_list<std::string_view> marks) {
    while (std::ranges::any_of(marks, [&](std::string_view mark) { return scanner.skip(mark); })) {
    }
}

void skipBlanks(Scanner& scanner) {
    skipAll(scanner, {" ", "\u00a0", "\u202f"});
}

struct Date {
    /// A leap year, for logs that name none.
    int year = 2000;
    int month = 0;
    int day = 0;
};

Date readDate(Scanner& scanner, bool monthFirst, DateTime& result) {
    if (auto ahead = scanner; monthNamed(takeLetters(ahead)) == 0 && ahead.rest.size() + 3 <= scanner.rest.size()) {
        scanner = ahead; // A weekday.
        skipAll(scanner, {",", " "});
    }
    const bool yearFirst = digitsAtStart(scanner.rest) == 4;
    const bool dotted = scanner.rest.substr(digitsAtStart(scanner.rest)).starts_with('.');
    int named = 0;
    std::array<int, 3> numbers{};
    std::size_t count = 0;
    for (int field = 0; field < 3 && (field < 2 || named == 0 || !startsWithClock(scanner.rest)); ++field) {
        if (const auto letters = takeLetters(scanner); letters.empty()) {
            numbers.at(count++) = scanner.small(9999);
        } else {
            named = monthNamed(letters);
            scanner.failed = scanner.failed || named == 0;
        }
        skipAll(scanner, {"-", "/", ".", ",", " ", "_", "年", "月", "日"});
    }
    const auto year = [](int number) { return number < 100 ? 2000 + number : number; };
    if (yearFirst) {
        return named != 0 ? Date{numbers[0], named, numbers[1]} : Date{numbers[0], numbers[1], numbers[2]};
    }
    if (named != 0) {
        return {year(numbers[1]), named, numbers[0]};
    }
    result.doubt = dotted ? DateTime::Doubt::None : DateTime::Doubt::DayOrMonth;
    return monthFirst && !dotted ? Date{year(numbers[2]), numbers[0], numbers[1]}
                                 : Date{year(numbers[2]), numbers[1], numbers[0]};
}

TimeUs readClock(Scanner& scanner, bool minutesFirst, DateTime& result) {
    const auto skipMark = [&] { return scanner.skip(":") || (result.hasDate && scanner.skip(".")); };
    int first = scanner.small(9999);
    const bool dashed = result.hasDate && scanner.skip("-");
    scanner.failed = (!dashed && !skipMark()) || scanner.failed;
    const int second = scanner.small(59);
    const bool hasThird = dashed ? scanner.skip("-") : skipMark();
    const int third = hasThird ? scanner.small(60) : 0;
    const bool hasFraction = scanner.rest.starts_with('.') || scanner.rest.starts_with(',');
    const TimeUs fraction = scanner.fraction();
    skipBlanks(scanner);
    auto ahead = scanner;
    if (const auto half = keyword(takeLetters(ahead)); half == "am" || half == "pm") {
        scanner = ahead;
        scanner.failed = scanner.failed || first > 12;
        first = first % 12 + (half == "pm" ? 12 : 0);
    } else if (!hasThird && !result.hasDate) {
        result.doubt = hasFraction ? DateTime::Doubt::None : DateTime::Doubt::HoursOrMinutes;
        if (hasFraction || minutesFirst) {
            result.lap = kHour;
            return first * kMinute + second * kSecond + fraction;
        }
    }
    // A stopwatch may run past a day, and a time of day may not.
    scanner.failed = scanner.failed || (first > 23 && (result.hasDate || !hasThird));
    result.lap = result.hasDate ? 0 : kDay;
    return first * kHour + second * kMinute + third * kSecond + fraction;
}

/// 20240419T162300 with its marks put back, or nothing for any other spelling.
std::string withMarks(std::string_view text) {
    const std::size_t clock = digitsAtStart(text) == 8 ? 9 : 8;
    if (text.size() < clock + 6 || digitsAtStart(text) < 8 || digitsAtStart(text.substr(clock)) != 6 ||
        !text.starts_with("20") || text[8] == '.' || text[8] == ',') {
        return {};
    }
    return fmt::format("{}-{}-{} {}:{}:{}", text.substr(0, 4), text.substr(4, 2), text.substr(6, 2),
                       text.substr(clock, 2), text.substr(clock + 2, 2), text.substr(clock + 4));
}

} // namespace

std::optional<DateTime> readDateTime(std::string_view text, bool otherWay) {
    if (text.size() > 2 && text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    const auto marked = withMarks(text);
    Scanner scanner{marked.empty() ? trimmed(text) : marked};
    DateTime result;
    result.hasDate = !startsWithClock(scanner.rest);
    auto date = result.hasDate ? readDate(scanner, otherWay, result) : Date{1970, 1, 1};
    skipAll(scanner, {"T", ":"});
    result.hasClock = !scanner.rest.empty();
    if (result.hasClock && !scanner.failed) {
        result.time = readClock(scanner, otherWay, result);
        skipBlanks(scanner);
        takeLetters(scanner); // A zone's name, which moves every row alike.
        result.time -= scanner.zoneOffset().value_or(0);
        skipBlanks(scanner);
        takeLetters(scanner);
        if (result.hasDate && digitsAtStart(scanner.rest) == 4) {
            date.year = scanner.small(9999); // As `date` prints it.
        }
    }
    if (scanner.failed || !scanner.rest.empty() || date.month > 12 || date.day > 31) {
        return std::nullopt;
    }
    const auto day = std::chrono::year(date.year) / date.month / date.day;
    if (!day.ok()) {
        return std::nullopt;
    }
    result.time += std::chrono::sys_days(day).time_since_epoch().count() * kDay;
    return result;
}

int monthNamed(std::string_view word) {
    constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
    const auto start = keyword(word);
    const auto month = std::ranges::find_if(kMonths, [&](std::string_view name) { return name.starts_with(start); });
    return start.size() < 3 || month == kMonths.end() ? 0 : static_cast<int>(month - kMonths.begin()) + 1;
}

} // namespace splitscope
