#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace splitscope {

/// Counts in 64 buckets to the octave, so any percentile is within 0.8% and two histograms merge by adding.
class Histogram {
public:
    /// Ignores a missing value.
    void add(float value);
    void merge(const Histogram& other);

    [[nodiscard]] std::uint64_t count() const { return count_; }
    /// Values within 0.8% of `limit` may be counted on the wrong side.
    [[nodiscard]] std::uint64_t countAbove(double limit) const;
    /// Nearest rank, for a fraction from 0 to 1. Missing if there are no values.
    [[nodiscard]] double quantile(double fraction) const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(firstBucket_, counts_, count_, min_, max_);
    }

private:
    void cover(std::uint32_t first, std::uint32_t last);

    std::uint32_t firstBucket_ = 0;
    std::vector<std::uint32_t> counts_;
    std::uint64_t count_ = 0;
    float min_ = std::numeric_limits<float>::max();
    float max_ = 0;
};

} // namespace splitscope
