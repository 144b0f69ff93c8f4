#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace splitscope {

enum class Level : std::uint8_t { Low, Medium, High };

struct PoolLevel {
    Level level = Level::Low;
    /// The value lies outside the pool and took the nearest level.
    bool outOfRange = false;
};

/// Three half-open intervals, placed where an operator's behaviour changes.
struct Pool {
    std::array<std::int64_t, 4> bounds;

    [[nodiscard]] PoolLevel levelOf(std::int64_t value) const;
};

struct Platform {
    std::string name;
    std::string description;
    double cacheBytes = 0;
    Pool batch;
    Pool extendedBatch;
    Pool channels;
    Pool size;
};

/// The published RISC-V board.
[[nodiscard]] const Platform& referencePlatform();

[[nodiscard]] const char* levelName(Level level);

} // namespace splitscope
