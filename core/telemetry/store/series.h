#pragma once

#include "telemetry/store/chunk.h"

#include <initializer_list>

namespace splitscope {

/// A summary of about one pixel's time, and how long it stands for. What follows `until` is a gap.
struct Bin : Summary {
    TimeUs until = 0;
};

/// Samples over time. Queries see what has been flushed. A copy shares its chunks, so it is cheap and safe to read
/// on another thread.
class Series {
public:
    /// If `firstColumnIsDurationMs`, a sample lasts as long as that column says, so a slow frame is no gap.
    explicit Series(std::size_t columns, bool firstColumnIsDurationMs = false);

    /// In any order: a late sample lands in a new chunk that overlaps older ones.
    void add(TimeUs time, std::initializer_list<double> values, Pager* pager = nullptr);
    /// With `sealAll`, even a short last chunk goes to the pager.
    void flush(Pager* pager = nullptr, bool sealAll = false);

    [[nodiscard]] bool empty() const { return chunks_.empty(); }
    /// About `count` bins across `range`, and those just outside that reach into it.
    [[nodiscard]] std::vector<Bin> bins(TimeRange range, int count) const;
    /// Every one, in time order, so the range must be one that fits in memory.
    [[nodiscard]] std::vector<Sample> samples(TimeRange range) const;
    [[nodiscard]] Summary summary(TimeRange range) const;
    /// Of column 0.
    [[nodiscard]] Histogram histogram(TimeRange range) const;

    [[nodiscard]] std::optional<Sample> atOrBefore(TimeUs time) const;
    [[nodiscard]] std::optional<Sample> after(TimeUs time) const;
    /// The latest sample, unless the series has been silent for too long by `time`.
    [[nodiscard]] std::optional<Sample> currentAt(TimeUs time) const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(chunks_, sealed_);
    }

private:
    void filePending(Pager* pager, bool sealAll);
    void seal(Chunk chunk, Pager* pager);
    [[nodiscard]] TimeUs stepNear(TimeRange range) const;
    [[nodiscard]] TimeUs durationOf(double firstColumn) const;

    std::size_t columns_;
    bool firstColumnIsDurationMs_;
    std::vector<Sample> pending_;
    /// First the parents of the sealed ones, at most one of each level. Then open ones in memory, each over twice the
    /// size of the next and merged as they fill, so that a flush costs little.
    std::vector<std::shared_ptr<const Chunk>> chunks_;
    std::size_t sealed_ = 0;
};

} // namespace splitscope
