#include "telemetry/store/chunk.h"

namespace splitscope {
namespace {

/// Whether the summary is dealt with, by adding it whole or passing it over.
bool addWhole(BinGrid& grid, const Summary& summary) {
    const auto times = summary.times;
    if (times.length() <= grid.width() && grid.range().contains(times)) {
        grid.at(times.start + times.length() / 2).merge(summary);
        return true;
    }
    return !grid.range().overlaps(times);
}

Summary summarise(const Rows& rows, std::size_t first, std::size_t end) {
    Summary summary{{rows.times[first], rows.times[end - 1]}};
    for (std::size_t column = 0, start = 0; start < rows.values.size(); ++column, start += rows.times.size()) {
        Stats stats;
        for (auto row = first; row < end; ++row) {
            stats.add(rows.values[start + row]);
        }
        summary.columns[column] = stats;
    }
    return summary;
}

/// A bin's rows at a time, which is several times faster than a row at a time.
void addRows(BinGrid& grid, const Rows& rows, std::size_t first, std::size_t end) {
    const auto range = grid.range();
    while (first < end && rows.times[first] <= range.end) {
        const TimeUs time = rows.times[first];
        const TimeUs last = time < range.start ? range.start - 1 : std::min(range.end, grid.endOfBin(time));
        auto next = first + 1;
        while (next < end && rows.times[next] <= last) {
            ++next;
        }
        if (time >= range.start) {
            grid.at(time).merge(summarise(rows, first, next));
        }
        first = next;
    }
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

Sample Rows::sample(std::size_t row) const {
    Sample result{times[row]};
    result.values.fill(static_cast<float>(kMissing));
    for (std::size_t column = 0, at = row; at < values.size(); ++column, at += times.size()) {
        result.values[column] = values[at];
    }
    return result;
}

std::size_t Rows::countUpTo(TimeUs time) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
}

Chunk::Chunk(std::vector<Sample> samples, std::size_t columns) : size_(samples.size()) {
    if (!std::ranges::is_sorted(samples, {}, &Sample::time)) {
        std::stable_sort(samples.begin(), samples.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    }
    Rows rows{std::vector<TimeUs>(size_), std::vector<float>(size_ * columns)};
    for (std::size_t row = 0; row < size_; ++row) {
        rows.times[row] = samples[row].time;
        for (std::size_t column = 0; column < columns; ++column) {
            rows.values[column * size_ + row] = samples[row].values[column];
        }
        histogram_.add(samples[row].values[0]);
    }
    parts_.reserve(std::min(kParts, size_));
    for (std::size_t first = 0; first < size_; first += rowsInAPart()) {
        whole_.merge(parts_.emplace_back(summarise(rows, first, std::min(size_, first + rowsInAPart()))));
    }
    steps_ = {medianStep(rows.times)};
    rows_.resident = std::make_shared<const Rows>(std::move(rows));
}

Chunk Chunk::with(Chunk child) const {
    auto parent = *this;
    parent.level_ = child.level_ + 1;
    parent.whole_.merge(parent.parts_.emplace_back(child.whole_));
    parent.steps_.push_back(child.steps_[child.steps_.size() / 2]);
    parent.histogram_.merge(child.histogram_);
    parent.size_ += child.size_;
    parent.looseChildren_.push_back({std::make_shared<const Chunk>(std::move(child))});
    return parent;
}

void Chunk::moveTo(Pager* pager) {
    std::vector<Chunk> children;
    for (std::size_t part = 0; isFull() && part < looseChildren_.size(); ++part) {
        if (const auto loose = child(part)) {
            children.push_back(*loose);
        }
    }
    if (children.size() == kParts) {
        children_.resident = std::make_shared<const std::vector<Chunk>>(std::move(children));
        looseChildren_ = std::vector<Paged<Chunk>>();
    }
    rows_.moveTo(pager);
    children_.moveTo(pager);
    for (auto& loose : looseChildren_) {
        loose.moveTo(pager);
    }
}

std::shared_ptr<const Chunk> Chunk::child(std::size_t part) const {
    if (!looseChildren_.empty()) {
        return looseChildren_[part].get();
    }
    const auto children = children_.get();
    return children ? std::shared_ptr<const Chunk>(children, &(*children)[part]) : nullptr;
}

TimeUs Chunk::stepNear(TimeUs time) const {
    const auto part = std::ranges::find_if(parts_, [&](const Summary& of) { return of.times.end >= time; });
    return steps_[std::min(static_cast<std::size_t>(part - parts_.begin()), steps_.size() - 1)];
}

void Chunk::addTo(BinGrid& grid) const {
    if (addWhole(grid, whole_)) {
        return;
    }
    std::shared_ptr<const Rows> rows;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        if (addWhole(grid, parts_[part])) {
            continue;
        }
        rows = rows ? rows : rows_.get();
        if (const auto inner = child(part)) {
            inner->addTo(grid);
        } else if (rows) {
            addRows(grid, *rows, part * rowsInAPart(), std::min(size_, (part + 1) * rowsInAPart()));
        } else if (grid.range().contains(parts_[part].times)) {
            grid.at(parts_[part].times.start).merge(parts_[part]); // Its detail has gone, so this is all there is.
        }
    }
}

void Chunk::addTo(Histogram& histogram, TimeRange range) const {
    if (!range.overlaps(times())) {
        return;
    }
    if (range.contains(times())) {
        histogram.merge(histogram_);
    } else if (level_ > 0) {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (const auto inner = range.overlaps(parts_[part].times) ? child(part) : nullptr) {
                inner->addTo(histogram, range);
            }
        }
    } else if (const auto rows = rows_.get()) {
        for (auto row = rows->countUpTo(range.start - 1), end = rows->countUpTo(range.end); row < end; ++row) {
            histogram.add(rows->values[row]);
        }
    }
}

void Chunk::appendTo(std::vector<Sample>& samples, TimeRange range) const {
    for (std::size_t part = 0; level_ > 0 && part < parts_.size(); ++part) {
        if (const auto inner = range.overlaps(parts_[part].times) ? child(part) : nullptr) {
            inner->appendTo(samples, range);
        }
    }
    if (const auto rows = rows_.get()) {
        for (auto row = rows->countUpTo(range.start - 1), end = rows->countUpTo(range.end); row < end; ++row) {
            samples.push_back(rows->sample(row));
        }
    }
}

void Chunk::findAtOrBefore(TimeUs time, std::optional<Sample>& best) const {
    const auto mayHold = [&](TimeRange of) {
        return of.start <= time && (!best || best->time < std::min(time, of.end));
    };
    if (!mayHold(times())) {
        return;
    }
    // Newest first, so that for samples in order the rest are passed over.
    for (auto part = parts_.size(); level_ > 0 && part-- > 0;) {
        if (const auto inner = mayHold(parts_[part].times) ? child(part) : nullptr) {
            inner->findAtOrBefore(time, best);
        }
    }
    if (const auto rows = rows_.get()) {
        const auto sample = rows->sample(rows->countUpTo(time) - 1);
        best = !best || sample.time > best->time ? sample : best;
    }
}

void Chunk::findAfter(TimeUs time, std::optional<Sample>& best) const {
    const auto mayHold = [&](TimeRange of) { return of.end > time && (!best || best->time > of.start); };
    if (!mayHold(times())) {
        return;
    }
    for (std::size_t part = 0; level_ > 0 && part < parts_.size(); ++part) {
        if (const auto inner = mayHold(parts_[part].times) ? child(part) : nullptr) {
            inner->findAfter(time, best);
        }
    }
    if (const auto rows = rows_.get()) {
        const auto sample = rows->sample(rows->countUpTo(time));
        best = !best || sample.time < best->time ? sample : best;
    }
}

} // namespace splitscope
