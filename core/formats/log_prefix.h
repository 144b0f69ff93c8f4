#pragma once

#include "telemetry/time.h"

#include <optional>
#include <string>

namespace splitscope {

/// A program's line of output, and what journalctl or syslog put in front of it. What is not there is empty.
struct PrefixedLine {
    std::optional<TimeUs> time;
    std::string host;
    std::string program;
    std::string message;
};

/// Without terminal colours, and with the no-break spaces of pasted text as plain ones.
[[nodiscard]] std::string plainText(std::string_view text);

/// Reads journalctl's short, ISO, full, Unix and JSON forms, and both syslog formats. A time without a zone is local,
/// and one without a year is the latest that is not after `notAfter`.
[[nodiscard]] PrefixedLine readPrefix(std::string_view line, TimeUs notAfter);

} // namespace splitscope
