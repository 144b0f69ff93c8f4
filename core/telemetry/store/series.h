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
    void add(TimeUs time, std::initializer_list<double> values);
    void flush();

    [[nodiscard]] bool empty() const { return sealed_->empty() && open_.empty(); }
    /// About `count` bins across `range`, and those just outside that reach into it.
    [[nodiscard]] std::vector<Bin> bins(TimeRange range, int count) const;
    [[nodiscard]] Summary summary(TimeRange range) const;
    /// Of column 0.
    [[nodiscard]] Histogram histogram(TimeRange range) const;

    [[nodiscard]] std::optional<Sample> atOrBefore(TimeUs time) const;
    [[nodiscard]] std::optional<Sample> after(TimeUs time) const;
    /// The latest sample, unless the series has been silent for too long by `time`.
    [[nodiscard]] std::optional<Sample> currentAt(TimeUs time) const;

private:
    struct Entry {
        TimeRange times;
        std::shared_ptr<const Chunk> chunk;
    };

    template <typename Visit>
    void forEachChunk(TimeRange range, const Visit& visit) const;
    [[nodiscard]] TimeUs stepNear(TimeRange range) const;
    [[nodiscard]] TimeUs durationOf(double firstColumn) const;

    std::size_t columns_;
    bool firstColumnIsDurationMs_;
    std::vector<Sample> pending_;
    /// Small chunks, each over twice the size of the next, merged as they fill so that a flush costs little.
    std::vector<Entry> open_;
    std::shared_ptr<const std::vector<Entry>> sealed_;
};

} // namespace splitscope
