#include "telemetry/store/histogram.h"

#include "model/units.h"

#include <algorithm>
#include <bit>

namespace splitscope {
namespace {

/// A float's exponent and first six mantissa bits already are a logarithmic bucket number.
constexpr int kDroppedBits = 17;
/// Smaller values share a bucket, so that a single zero does not add a hundred empty octaves.
constexpr float kSmallest = 0x1p-10F;

std::uint32_t bucketOf(float value) {
    return std::bit_cast<std::uint32_t>(std::max(value, kSmallest)) >> kDroppedBits;
}

float middleOf(std::uint32_t bucket) {
    return bucket == bucketOf(0) ? 0 : std::bit_cast<float>((2 * bucket + 1) << (kDroppedBits - 1));
}

} // namespace

void Histogram::add(float value) {
    if (std::isnan(value)) {
        return;
    }
    const auto bucket = bucketOf(value);
    if (bucket - firstBucket_ >= counts_.size()) {
        cover(bucket, bucket);
    }
    ++counts_[bucket - firstBucket_];
    ++count_;
    min_ = std::min(min_, value);
    max_ = std::max(max_, value);
}

void Histogram::merge(const Histogram& other) {
    if (other.count_ == 0) {
        return;
    }
    cover(other.firstBucket_, other.firstBucket_ + static_cast<std::uint32_t>(other.counts_.size()) - 1);
    const auto into = counts_.begin() + (other.firstBucket_ - firstBucket_);
    std::transform(other.counts_.begin(), other.counts_.end(), into, into, std::plus<>());
    count_ += other.count_;
    min_ = std::min(min_, other.min_);
    max_ = std::max(max_, other.max_);
}

std::uint64_t Histogram::countAbove(double limit) const {
    std::uint64_t count = 0;
    for (std::uint32_t index = 0; index < counts_.size(); ++index) {
        count += std::clamp(middleOf(firstBucket_ + index), min_, max_) > limit ? counts_[index] : 0;
    }
    return count;
}

double Histogram::quantile(double fraction) const {
    const double rank = std::max(1.0, std::ceil(fraction * static_cast<double>(count_)));
    double seen = 0;
    for (std::uint32_t index = 0; index < counts_.size(); ++index) {
        seen += counts_[index];
        if (seen >= rank) {
            return rank == static_cast<double>(count_) ? max_ : std::clamp(middleOf(firstBucket_ + index), min_, max_);
        }
    }
    return kMissing;
}

void Histogram::cover(std::uint32_t first, std::uint32_t last) {
    if (counts_.empty()) {
        firstBucket_ = first;
    }
    if (first < firstBucket_) {
        counts_.insert(counts_.begin(), firstBucket_ - first, 0);
        firstBucket_ = first;
    }
    counts_.resize(std::max<std::size_t>(counts_.size(), last - firstBucket_ + 1));
}

} // namespace splitscope
