#pragma once

#include "telemetry/store/histogram.h"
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
    [[nodiscard]] const std::vector<Summary>& bins() const { return bins_; }

private:
    TimeRange range_;
    TimeUs width_;
    TimeUs origin_;
    std::vector<Summary> bins_;
};

/// An immutable run of samples in time order, stored by column. Coarse levels and the histogram of column 0 answer
/// wide queries alone; only narrow ones reach for the detail, which is the part that can leave memory.
class Chunk {
public:
    /// `samples` need not be in order, and must not be empty.
    Chunk(std::vector<Sample> samples, std::size_t columns);

    [[nodiscard]] TimeRange times() const { return coarse_.back().front().times; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// The median time between samples; 0 if there is only one.
    [[nodiscard]] TimeUs step() const { return step_; }

    /// A summary no longer than a bin goes whole into the bin of its middle, so positions are right to half a bin.
    void addTo(BinGrid& grid) const;
    void addTo(Histogram& histogram, TimeRange range) const;
    void appendTo(std::vector<Sample>& samples) const;

    [[nodiscard]] std::optional<Sample> atOrBefore(TimeUs time) const;
    [[nodiscard]] std::optional<Sample> after(TimeUs time) const;

private:
    struct Detail;

    [[nodiscard]] std::shared_ptr<const Detail> detail() const { return detail_; }
    void addCoarse(BinGrid& grid, std::size_t level, std::size_t index, std::shared_ptr<const Detail>& loaded) const;

    std::size_t size_;
    TimeUs step_ = 0;
    /// Level 0 has a summary for every 256 samples, each level above one for every 16 below, and the last just one.
    std::vector<std::vector<Summary>> coarse_;
    Histogram histogram_;
    std::shared_ptr<const Detail> detail_;
};

} // namespace splitscope
