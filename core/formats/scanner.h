#pragma once

#include "model/text.h"
#include "telemetry/time.h"

#include <charconv>
#include <ctime>
#include <optional>

namespace splitscope {

/// Takes pieces off the front of a line. One that is not there fails the whole reading.
struct Scanner {
    std::string_view rest;
    bool failed = false;

    bool skip(std::string_view text) {
        const bool found = rest.starts_with(text);
        rest.remove_prefix(found ? text.size() : 0);
        return found;
    }
    void expect(std::string_view text) { failed = !skip(text) || failed; }

    std::int64_t number(std::int64_t max) {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(rest.begin(), rest.end(), value);
        failed = failed || error != std::errc() || value < 0 || value > max;
        rest = {end, rest.end()};
        return failed ? 0 : value;
    }
    int small(int max) { return static_cast<int>(number(max)); }

    std::string_view word() {
        rest = trimmed(rest);
        const auto text = rest.substr(0, rest.find(' '));
        rest = trimmed(rest.substr(text.size()));
        return text;
    }

    TimeUs fraction() {
        TimeUs micros = 0;
        if (skip(".") || skip(",")) {
            for (TimeUs scale = kSecond / 10; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; scale /= 10) {
                micros += (rest[0] - '0') * scale;
                rest.remove_prefix(1);
            }
        }
        return micros;
    }

    TimeUs clock(std::tm& parts) {
        parts.tm_hour = small(23);
        expect(":");
        parts.tm_min = small(59);
        expect(":");
        parts.tm_sec = small(60);
        parts.tm_isdst = -1;
        return fraction();
    }

    /// +08, +0800 or +08:00, if a sign comes next.
    std::optional<TimeUs> zoneOffset() {
        const bool west = skip("-");
        if (!west && !skip("+")) {
            return std::nullopt;
        }
        const auto before = rest.size();
        const int digits = small(2400);
        const bool hoursAlone = before - rest.size() <= 2;
        const int minutes = hoursAlone ? digits * 60 + (skip(":") ? small(59) : 0) : digits / 100 * 60 + digits % 100;
        return (west ? -minutes : minutes) * kMinute;
    }
};

} // namespace splitscope
