#include "formats/traces/unit.h"

#include "formats/scanner.h"

#include <array>
#include <cmath>

namespace splitscope::traces {
namespace {

constexpr std::size_t kLongestUnit = 32;

struct TimeUnitNames {
    TimeUnit unit;
    std::array<std::string_view, 4> spellings;
};

constexpr auto kTimeUnits = std::to_array<TimeUnitNames>({
    {{1e-6, "ns"}, {"ns", "nsec", "nano", "nanosecond"}},
    {{1e-3, "us"}, {"us", "usec", "micro", "microsecond"}},
    {{1, "ms"}, {"ms", "msec", "milli", "millisecond"}},
    {kSeconds, {"s", "sec", "second"}},
    {{60e3, "min"}, {"min", "minute"}},
    {{3600e3, "h"}, {"h", "hr", "hrs", "hour"}},
    {{86'400e3, "days"}, {"day"}},
});

bool skipAny(Scanner& scanner, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(texts, [&](std::string_view text) { return scanner.skip(text); });
}

/// The power of a thousand that a unit's prefix stands for.
int takePrefix(Scanner& scanner) {
    int power = 0;
    for (const std::string_view prefix : {"kilo", "mega", "giga", "tera"}) {
        ++power;
        if (skipAny(scanner, {prefix, prefix.substr(0, 1)})) {
            return power;
        }
    }
    return 0;
}

std::optional<RateUnit> rateUnitAtStart(std::string_view text) {
    std::string lower(text.substr(0, kLongestUnit));
    std::ranges::transform(lower, lower.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    Scanner scanner{lower};
    const int power = takePrefix(scanner);
    const bool binary = power > 0 && scanner.skip("i");
    const auto spelled = text.substr(lower.size() - scanner.rest.size());
    const bool bits = skipAny(scanner, {"bits", "bit"});
    bool bytes = !bits && skipAny(scanner, {"bytes", "byte"});
    const bool letter = !bits && !bytes && scanner.skip("b");
    const auto unitEnd = scanner;
    const bool ps = scanner.skip("ps");
    const bool perSecond = ps || (skipAny(scanner, {"/", " / ", "_per_", " per ", "per", "_"}) &&
                                  skipAny(scanner, {"second", "sec", "s"}));
    scanner = perSecond ? scanner : unitEnd;
    const auto name = text.substr(0, lower.size() - scanner.rest.size());
    const bool endsWord =
        scanner.rest.empty() || scanner.rest[0] < 'a' || scanner.rest[0] > 'z' || startsWord(text, name.size());
    // People say Mbit for Mbit/s, while bytes without a time are an amount.
    if ((!bits && !bytes && !letter) || !endsWord || (!perSecond && (!bits || power == 0))) {
        return std::nullopt;
    }
    if (letter) {
        // The letter's case tells bits from bytes, unless the whole name was put into one case.
        const bool capitals = name.back() < 'a';
        if (!ps && (capitals || (name[0] == 'm' && spelled[0] == 'b'))) {
            return std::nullopt;
        }
        bytes = spelled[0] == 'B' && !capitals;
    }
    // iperf's KBytes/sec counts in 1,024s.
    const double base = binary || spelled.starts_with("Bytes/sec") ? 1024 : 1000;
    return RateUnit{std::pow(base, power) * (bytes ? 8 : 1) / 1e6, std::string(name)};
}

} // namespace

std::optional<RateUnit> rateUnit(std::string_view text) {
    const auto unit = rateUnitAtStart(text);
    return unit && unit->name.size() == text.size() ? unit : std::nullopt;
}

std::optional<RateUnit> rateUnitIn(std::string_view name) {
    for (std::size_t start = 0; start < name.size(); ++start) {
        if (const auto unit = startsWord(name, start) ? rateUnitAtStart(name.substr(start)) : std::nullopt) {
            // In rateBps the capital may only mark the word.
            const bool camel = start > 0 && name[start - 1] >= 'a' && name[start - 1] <= 'z';
            return camel && unit->name == "Bps" ? std::nullopt : unit;
        }
    }
    return std::nullopt;
}

std::optional<TimeUnit> timeUnit(std::string_view word) {
    if (word.size() > 3 && word.ends_with('s')) {
        word.remove_suffix(1);
    }
    for (const auto& [unit, spellings] : kTimeUnits) {
        if (!word.empty() && std::ranges::find(spellings, word) != spellings.end()) {
            return unit;
        }
    }
    return std::nullopt;
}

std::optional<TimeUnit> timeUnitIn(const Words& words) {
    // The unit comes last, and "time of day" has none.
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        if (const auto unit = *word == "day" && words.size() > 1 ? std::nullopt : timeUnit(*word)) {
            return unit;
        }
    }
    return std::nullopt;
}

Quantity asQuantity(std::string_view cell) {
    const auto end = cell.find_last_of("0123456789") + 1;
    auto unit = trimmed(cell.substr(end));
    if (unit == "." || unit == ",") {
        return {cell, {}};
    }
    unit.remove_prefix(unit.starts_with("\u00a0") ? 2 : 0);
    return {cell.substr(0, end), unit};
}

} // namespace splitscope::traces
