#pragma once

#include "formats/traces/words.h"

#include <optional>

namespace splitscope::traces {

struct RateUnit {
    double mbps = 1;
    /// As it was spelled.
    std::string name = "Mbps";
};

/// The unit that `text` is, such as kbps, Mbit/s or MB/s. "mb/s" may be bits or bytes, so it is none.
[[nodiscard]] std::optional<RateUnit> rateUnit(std::string_view text);

/// The unit somewhere in a name, such as "ul_kbps" or "Rate (MB/s)".
[[nodiscard]] std::optional<RateUnit> rateUnitIn(std::string_view name);

struct TimeUnit {
    double ms;
    const char* name;
};

inline constexpr TimeUnit kSeconds{1e3, "s"};

[[nodiscard]] std::optional<TimeUnit> timeUnit(std::string_view word);
[[nodiscard]] std::optional<TimeUnit> timeUnitIn(const Words& words);

/// "12.5 Mbps" in its two parts.
struct Quantity {
    std::string_view number;
    std::string_view unit;
};

[[nodiscard]] Quantity asQuantity(std::string_view cell);

} // namespace splitscope::traces
