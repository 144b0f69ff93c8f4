#pragma once

#include "telemetry/store/snapshot.h"

namespace splitscope {

/// How some streams did over a range.
struct Figures {
    std::uint64_t frames = 0;
    std::uint64_t dropped = 0;
    std::uint64_t migrations = 0;
    TimeUs duration = 0;
    Histogram latencies;
    double meanMs = kMissing;
    /// The mean's parts: edge, link, cloud, and what none of them accounts for.
    std::array<double, 4> partsMs{kMissing, kMissing, kMissing, kMissing};
    double uplinkMbps = kMissing;
    bool simulated = false;
};

inline constexpr std::array kPartNames{"edge", "link", "cloud", "waiting"};

/// Of one stream, or of all.
[[nodiscard]] Figures figuresOf(const Snapshot& snapshot, const std::optional<StreamId>& only, TimeRange range);

/// One figure on two sides.
struct Comparison {
    const char* key;
    const char* label;
    double a;
    double b;
    std::string (*format)(double);

    /// "+12 ms (+8%)".
    [[nodiscard]] std::string change() const;
};

[[nodiscard]] std::vector<Comparison> compare(const Figures& a, const Figures& b);

} // namespace splitscope
