#include "formats/log_prefix.h"

#include "formats/date_time.h"
#include "formats/scanner.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <ctime>

namespace splitscope {
namespace {

/// 2027-01-02T03:12:07.5+08:00, or with a weekday before it and a zone's name after.
TimeUs dateAndTime(Scanner& scanner, TimeUs /*notAfter*/) {
    const bool hasWeekday = !scanner.rest.empty() && (scanner.rest[0] < '0' || scanner.rest[0] > '9');
    if (hasWeekday) {
        scanner.word();
    }
    std::tm parts{};
    parts.tm_year = scanner.small(5000) - 1900;
    scanner.failed = (!scanner.skip("-") && !scanner.skip("/")) || parts.tm_year < 70 || scanner.failed;
    parts.tm_mon = scanner.small(12) - 1;
    scanner.failed = (!scanner.skip("-") && !scanner.skip("/")) || scanner.failed;
    parts.tm_mday = scanner.small(31);
    scanner.failed = (!scanner.skip("T") && !scanner.skip(" ")) || scanner.failed;
    const TimeUs fraction = scanner.clock(parts);
    if (const auto offset = scanner.zoneOffset()) {
        return timegm(&parts) * kSecond + fraction - *offset;
    }
    const bool utc = scanner.skip("Z") || (hasWeekday && scanner.word() == "UTC");
    return scanner.failed ? 0 : (utc ? timegm(&parts) : std::mktime(&parts)) * kSecond + fraction;
}

/// Jan 02 03:12:07, or 1月 02 03:12:07 in a Chinese locale.
TimeUs shortTime(Scanner& scanner, TimeUs notAfter) {
    const auto month = scanner.word();
    std::tm parts{};
    parts.tm_mon = (month.ends_with("月") ? Scanner{month}.small(12) : monthNamed(month)) - 1;
    parts.tm_mday = scanner.small(31);
    scanner.expect(" ");
    const TimeUs fraction = scanner.clock(parts);
    scanner.failed = scanner.failed || parts.tm_mon < 0;

    // A day's slack allows for a log that was written in another zone.
    const std::time_t latest = notAfter / kSecond + 86'400;
    std::tm limit{};
    localtime_r(&latest, &limit);
    const bool isLater = std::pair(parts.tm_mon, parts.tm_mday) > std::pair(limit.tm_mon, limit.tm_mday);
    parts.tm_year = limit.tm_year - (isLater ? 1 : 0);
    return scanner.failed ? 0 : std::mktime(&parts) * kSecond + fraction;
}

TimeUs unixTime(Scanner& scanner, TimeUs /*notAfter*/) {
    const auto seconds = scanner.number(99'999'999'999);
    scanner.failed = scanner.failed || !scanner.rest.starts_with('.') || seconds < 100'000'000;
    return seconds * kSecond + scanner.fraction();
}

PrefixedLine fromJournalJson(std::string_view line) {
    const auto entry = nlohmann::json::parse(line, nullptr, false);
    const auto text = [&](const char* key) {
        std::string value;
        const auto found = entry.find(key);
        if (found != entry.end() && found->is_string()) {
            value = *found;
        } else if (found != entry.end() && found->is_array()) {
            // The journal writes a value with control characters, such as colours, as its bytes.
            for (const auto& byte : *found) {
                value += byte.is_number_integer() ? static_cast<char>(byte.get<int>()) : ' ';
            }
        }
        return value;
    };
    const auto stamp = text("__REALTIME_TIMESTAMP");
    Scanner scanner{stamp};
    const auto time = scanner.number(99'999'999'999 * kSecond);
    return scanner.failed
               ? PrefixedLine()
               : PrefixedLine{time, text("_HOSTNAME"), text("SYSLOG_IDENTIFIER"), plainText(text("MESSAGE"))};
}

/// "host program[12]: message", where the host, or both, may be left out.
void readOrigin(Scanner scanner, bool isRfc5424, PrefixedLine& line) {
    if (isRfc5424) {
        line.host = scanner.word();
        line.program = scanner.word();
    }
    constexpr int kMostWords = 3; // BusyBox puts a facility between the host and the program.
    auto ahead = scanner;
    for (int count = 0; count < kMostWords && !isRfc5424 && !trimmed(ahead.rest).starts_with('['); ++count) {
        const auto word = ahead.word();
        if (word.ends_with(':')) {
            line.host = count > 0 ? scanner.word() : "";
            line.program = word.substr(0, word.find_first_of("[:"));
            scanner = ahead;
            break;
        }
    }
    line.message = trimmed(scanner.rest);
}

} // namespace

std::string plainText(std::string_view text) {
    std::string plain;
    for (auto odd = text.find_first_of("\x1b\xc2"); odd != std::string_view::npos;
         odd = text.find_first_of("\x1b\xc2")) {
        plain += text.substr(0, odd);
        text.remove_prefix(odd);
        const bool isColor = text[0] == '\x1b';
        const std::size_t length =
            isColor ? std::min(text.find('m'), text.size() - 1) + 1 : std::min<std::size_t>(2, text.size());
        plain += isColor ? "" : (text.starts_with("\u00a0") ? " " : text.substr(0, length));
        text.remove_prefix(length);
    }
    return plain += text;
}

PrefixedLine readPrefix(std::string_view line, TimeUs notAfter) {
    if (line.starts_with('{')) {
        return fromJournalJson(line);
    }
    const auto plain = plainText(line);
    Scanner start{plain};
    bool isRfc5424 = false;
    if (start.skip("<")) {
        start.number(191);
        start.expect(">");
        isRfc5424 = start.skip("1 ");
    }
    const bool bracketed = start.skip("[");
    for (const auto readTime : {dateAndTime, shortTime, unixTime}) {
        auto scanner = start;
        const TimeUs time = readTime(scanner, notAfter);
        if (!scanner.failed && time >= 0 && (!bracketed || scanner.skip("]"))) {
            PrefixedLine result{time};
            readOrigin(scanner, isRfc5424, result);
            return result;
        }
    }
    return {.message = plain};
}

} // namespace splitscope
