#pragma once

#include "model/units.h"
#include "telemetry/time.h"

#include <array>

namespace splitscope {

inline constexpr std::size_t kMaxColumns = 7;

/// One moment's values; those not reported are NaN.
struct Sample {
    TimeUs time = 0;
    std::array<float, kMaxColumns> values{};
};

/// What is known of one column over some time. Missing values are not counted.
struct Stats {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();
    float sum = 0;
    std::uint32_t count = 0;

    void add(float value) {
        if (!std::isnan(value)) {
            merge({value, value, value, 1});
        }
    }
    void merge(const Stats& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
        sum += other.sum;
        count += other.count;
    }

    [[nodiscard]] double min() const { return count > 0 ? low : kMissing; }
    [[nodiscard]] double max() const { return count > 0 ? high : kMissing; }
    [[nodiscard]] double mean() const { return count > 0 ? static_cast<double>(sum) / count : kMissing; }
};

/// Every column over the times of its first to its last sample.
struct Summary {
    TimeRange times;
    std::array<Stats, kMaxColumns> columns;

    void add(const Sample& sample) {
        times.include({sample.time, sample.time});
        for (std::size_t column = 0; column < kMaxColumns; ++column) {
            columns[column].add(sample.values[column]);
        }
    }
    void merge(const Summary& other) {
        times.include(other.times);
        for (std::size_t column = 0; column < kMaxColumns; ++column) {
            columns[column].merge(other.columns[column]);
        }
    }
    [[nodiscard]] const Stats& operator[](std::size_t column) const { return columns[column]; }
};

} // namespace splitscope
