#pragma once

#include "telemetry/store/histogram.h"
#include "telemetry/store/pager.h"
#include "telemetry/store/summary.h"

#include <memory>
#include <optional>
#include <span>

namespace splitscope {

/// Summaries of equal lengths of time, aligned to multiples of that length so that they hold still as a view scrolls.
class BinGrid {
public:
    BinGrid(TimeRange range, TimeUs width);

    [[nodiscard]] TimeRange range() const { return range_; }
    [[nodiscard]] TimeUs width() const { return width_; }
    [[nodiscard]] Summary& at(TimeUs time) { return bins_[static_cast<std::size_t>((time - origin_) / width_)]; }
    [[nodiscard]] TimeUs endOfBin(TimeUs time) const { return time + width_ - 1 - (time - origin_) % width_; }
    [[nodiscard]] const std::vector<Summary>& bins() const { return bins_; }

private:
    TimeRange range_;
    TimeUs width_;
    TimeUs origin_;
    std::vector<Summary> bins_;
};

/// Samples in time order, by column.
struct Rows {
    std::vector<TimeUs> times;
    /// One column after another.
    std::vector<float> values;

    [[nodiscard]] Sample sample(std::size_t row) const;
    [[nodiscard]] std::size_t countUpTo(TimeUs time) const;
};

/// An immutable run of samples, or of up to sixteen smaller chunks. It keeps a summary of each sixteenth and a
/// histogram of column 0, and pages the rest, so a query of any width fetches a few dozen pages at most.
class Chunk {
public:
    static constexpr std::size_t kParts = 16;

    Chunk() = default;
    /// `samples` need not be in order, and must not be empty.
    Chunk(std::vector<Sample> samples, std::size_t columns);

    /// A copy with one more child, whose level is one below. A default chunk has none yet.
    [[nodiscard]] Chunk with(Chunk child) const;
    [[nodiscard]] bool isFull() const { return parts_.size() == kParts; }
    [[nodiscard]] bool holdsChildren() const { return !looseChildren_.empty() && looseChildren_.back().resident; }
    /// Pages its samples or children. Those of a full chunk share a page, since they are mostly read together.
    void moveTo(Pager* pager);

    [[nodiscard]] TimeRange times() const { return whole_.times; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// 0 for a chunk of samples.
    [[nodiscard]] int level() const { return level_; }
    /// The usual time between samples around then; 0 if there is only one.
    [[nodiscard]] TimeUs stepNear(TimeUs time) const;

    /// A summary no longer than a bin goes whole into the bin of its middle, so positions are right to half a bin.
    void addTo(BinGrid& grid) const;
    void addTo(Histogram& histogram, TimeRange range) const;
    /// Those in `range` whose pages have not gone.
    void appendTo(std::vector<Sample>& samples, TimeRange range) const;

    /// Each replaces `best` if it holds a sample that is nearer to `time` on that side.
    void findAtOrBefore(TimeUs time, std::optional<Sample>& best) const;
    void findAfter(TimeUs time, std::optional<Sample>& best) const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(whole_, parts_, steps_, histogram_, size_, level_, rows_, children_, looseChildren_);
    }

private:
    /// Null if its page has gone.
    [[nodiscard]] std::shared_ptr<const Chunk> child(std::size_t part) const;
    [[nodiscard]] std::size_t rowsInAPart() const { return (size_ + kParts - 1) / kParts; }

    Summary whole_;
    std::vector<Summary> parts_;
    /// One for each child, or one for all the samples.
    std::vector<TimeUs> steps_;
    Histogram histogram_;
    std::size_t size_ = 0;
    int level_ = 0;
    Paged<Rows> rows_;
    Paged<std::vector<Chunk>> children_;
    /// In place of `children_` until it is full.
    std::vector<Paged<Chunk>> looseChildren_;
};

} // namespace splitscope
