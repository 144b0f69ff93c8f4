#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace splitscope {

/// The standard's distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    [[nodiscard]] std::uint64_t seed() { return engine_(); }
    [[nodiscard]] double unit() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    [[nodiscard]] double between(double low, double high) { return low + (high - low) * unit(); }
    /// Evenly on a logarithmic scale.
    [[nodiscard]] double scaleBetween(double low, double high) { return low * std::pow(high / low, unit()); }
    [[nodiscard]] double exponential(double mean) { return -mean * std::log(1 - unit()); }
    /// Log-normal, with a mean of 1.
    [[nodiscard]] double factor(double spread) {
        const double radius = std::sqrt(exponential(2));
        return std::exp(spread * radius * std::cos(2 * std::numbers::pi * unit()) - spread * spread / 2);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace splitscope
