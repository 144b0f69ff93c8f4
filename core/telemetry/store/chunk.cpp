#include "telemetry/store/chunk.h"

namespace splitscope {
namespace {

constexpr std::size_t kFanOut = 16;

template <typename Item, typename Add>
std::vector<Summary> summarise(const std::vector<Item>& items, Add add) {
    std::vector<Summary> level((items.size() + kFanOut - 1) / kFanOut);
    for (std::size_t index = 0; index < items.size(); ++index) {
        (level[index / kFanOut].*add)(items[index]);
    }
    return level;
}

template <typename Visit>
void forEachChild(std::size_t parent, std::size_t count, const Visit& visit) {
    for (auto child = parent * kFanOut; child < std::min(count, (parent + 1) * kFanOut); ++child) {
        visit(child);
    }
}

/// Whether the summary is dealt with, by adding it whole or passing it over.
bool addWhole(BinGrid& grid, const Summary& summary) {
    const auto times = summary.times;
    if (times.length() <= grid.width() && grid.range().contains(times)) {
        grid.at(times.start + times.length() / 2).merge(summary);
        return true;
    }
    return !grid.range().overlaps(times);
}

TimeUs medianStep(const std::vector<TimeUs>& times) {
    constexpr std::size_t kStepsToLookAt = 64;
    std::vector<TimeUs> steps;
    for (std::size_t index = 1; index < times.size(); index += times.size() / kStepsToLookAt + 1) {
        steps.push_back(times[index] - times[index - 1]);
    }
    std::ranges::sort(steps);
    return steps.empty() ? 0 : steps[(steps.size() - 1) / 2];
}

} // namespace

BinGrid::BinGrid(TimeRange range, TimeUs width)
    : range_(range), width_(width), origin_(range.start - (range.start % width + width) % width),
      bins_(static_cast<std::size_t>((range.end - origin_) / width) + 1) {}

struct Chunk::Detail {
    std::vector<TimeUs> times;
    /// One column after another.
    std::vector<float> values;
    /// A summary for every 16 samples.
    std::vector<Summary> fine;

    [[nodiscard]] Sample sample(std::size_t row) const {
        Sample result{times[row]};
        result.values.fill(static_cast<float>(kMissing));
        for (std::size_t column = 0, at = row; at < values.size(); ++column, at += times.size()) {
            result.values[column] = values[at];
        }
        return result;
    }

    [[nodiscard]] std::size_t rowsUpTo(TimeUs time) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    }

    void addFine(BinGrid& grid, std::size_t index) const {
        if (!addWhole(grid, fine[index])) {
            forEachChild(index, times.size(), [&](std::size_t row) {
                if (grid.range().contains(times[row])) {
                    grid.at(times[row]).add(sample(row));
                }
            });
        }
    }
};

Chunk::Chunk(std::vector<Sample> samples, std::size_t columns) : size_(samples.size()) {
    if (!std::ranges::is_sorted(samples, {}, &Sample::time)) {
        std::stable_sort(samples.begin(), samples.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    }
    Detail detail{std::vector<TimeUs>(size_), std::vector<float>(size_ * columns), summarise(samples, &Summary::add)};
    for (std::size_t row = 0; row < size_; ++row) {
        detail.times[row] = samples[row].time;
        for (std::size_t column = 0; column < columns; ++column) {
            detail.values[column * size_ + row] = samples[row].values[column];
        }
        histogram_.add(samples[row].values[0]);
    }
    step_ = medianStep(detail.times);
    coarse_.push_back(summarise(detail.fine, &Summary::merge));
    while (coarse_.back().size() > 1) {
        coarse_.push_back(summarise(coarse_.back(), &Summary::merge));
    }
    detail_ = std::make_shared<const Detail>(std::move(detail));
}

void Chunk::addTo(BinGrid& grid) const {
    std::shared_ptr<const Detail> loaded;
    addCoarse(grid, coarse_.size() - 1, 0, loaded);
}

void Chunk::addCoarse(BinGrid& grid, std::size_t level, std::size_t index,
                      std::shared_ptr<const Detail>& loaded) const {
    if (addWhole(grid, coarse_[level][index])) {
        return;
    }
    if (level > 0) {
        forEachChild(index, coarse_[level - 1].size(),
                     [&](std::size_t child) { addCoarse(grid, level - 1, child, loaded); });
        return;
    }
    if (!loaded) {
        loaded = detail();
    }
    forEachChild(index, loaded->fine.size(), [&](std::size_t child) { loaded->addFine(grid, child); });
}

void Chunk::addTo(Histogram& histogram, TimeRange range) const {
    if (range.contains(times())) {
        histogram.merge(histogram_);
        return;
    }
    const auto rows = detail();
    for (auto row = rows->rowsUpTo(range.start - 1), end = rows->rowsUpTo(range.end); row < end; ++row) {
        histogram.add(rows->values[row]);
    }
}

void Chunk::appendTo(std::vector<Sample>& samples) const {
    const auto rows = detail();
    for (std::size_t row = 0; row < size_; ++row) {
        samples.push_back(rows->sample(row));
    }
}

std::optional<Sample> Chunk::atOrBefore(TimeUs time) const {
    const auto rows = detail();
    const auto count = rows->rowsUpTo(time);
    return count > 0 ? std::optional(rows->sample(count - 1)) : std::nullopt;
}

std::optional<Sample> Chunk::after(TimeUs time) const {
    const auto rows = detail();
    const auto count = rows->rowsUpTo(time);
    return count < size_ ? std::optional(rows->sample(count)) : std::nullopt;
}

} // namespace splitscope
