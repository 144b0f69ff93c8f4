#include "telemetry/store/series.h"

#include <utility>

namespace splitscope {
namespace {

constexpr std::size_t kChunkSamples = 4096;
/// A pause of more than this many usual steps is a gap.
constexpr TimeUs kStepsInGap = 3;
/// Networks delay records by seconds, so a shorter silence does not yet make a sender stale.
constexpr TimeUs kShortestStaleSilence = 5 * kSecond;
constexpr TimeUs kLongestDuration = 10 * kMinute;

} // namespace

Series::Series(std::size_t columns, bool firstColumnIsDurationMs)
    : columns_(columns), firstColumnIsDurationMs_(firstColumnIsDurationMs),
      sealed_(std::make_shared<std::vector<Entry>>()) {}

void Series::add(TimeUs time, std::initializer_list<double> values) {
    auto& sample = pending_.emplace_back(Sample{time});
    sample.values.fill(static_cast<float>(kMissing));
    std::ranges::transform(values, sample.values.begin(), [](double value) { return static_cast<float>(value); });
    if (pending_.size() == kChunkSamples) {
        flush();
    }
}

void Series::flush() {
    if (pending_.empty()) {
        return;
    }
    auto keep = open_.size();
    auto size = pending_.size();
    while (keep > 0 && (open_[keep - 1].chunk->size() <= 2 * size || size >= kChunkSamples)) {
        size += open_[--keep].chunk->size();
    }
    auto samples = std::exchange(pending_, {});
    if (keep < open_.size()) {
        std::vector<Sample> merged;
        merged.reserve(size);
        std::for_each(open_.begin() + static_cast<std::ptrdiff_t>(keep), open_.end(),
                      [&](const Entry& entry) { entry.chunk->appendTo(merged); });
        merged.insert(merged.end(), samples.begin(), samples.end());
        samples = std::move(merged);
        open_.resize(keep);
    }
    const auto chunk = std::make_shared<const Chunk>(std::move(samples), columns_);
    if (size < kChunkSamples) {
        open_.push_back({chunk->times(), chunk});
        return;
    }
    auto sealed = std::make_shared<std::vector<Entry>>(*sealed_);
    sealed->push_back({chunk->times(), chunk});
    sealed_ = std::move(sealed);
}

template <typename Visit>
void Series::forEachChunk(TimeRange range, const Visit& visit) const {
    for (const auto* entries : {sealed_.get(), &open_}) {
        for (const auto& entry : *entries) {
            if (range.overlaps(entry.times)) {
                visit(entry);
            }
        }
    }
}

std::vector<Bin> Series::bins(TimeRange range, int count) const {
    const TimeUs width = range.length() / std::max(count, 1) + 1;
    BinGrid grid(range, width);
    forEachChunk(range, [&](const Entry& entry) { entry.chunk->addTo(grid); });

    std::vector<Bin> bins;
    const auto addNeighbour = [&](const std::optional<Sample>& sample) {
        if (sample) {
            bins.emplace_back().add(*sample);
        }
    };
    bins.reserve(grid.bins().size() + 2);
    addNeighbour(atOrBefore(range.start - 1));
    for (const auto& summary : grid.bins()) {
        if (!summary.times.empty()) {
            bins.push_back({summary});
        }
    }
    addNeighbour(after(range.end));

    const TimeUs step = stepNear(range);
    for (std::size_t index = 0; index < bins.size(); ++index) {
        auto& bin = bins[index];
        const TimeUs lasts = std::max(step, durationOf(bin[0].max()));
        const bool continues =
            index + 1 < bins.size() && bins[index + 1].times.start - bin.times.end <= lasts + (kStepsInGap - 1) * step;
        bin.until = continues ? std::max(bins[index + 1].times.start, bin.times.end) : bin.times.end + lasts;
    }
    std::erase_if(bins, [&](const Bin& bin) { return !range.overlaps({bin.times.start, bin.until}); });
    return bins;
}

Summary Series::summary(TimeRange range) const {
    BinGrid grid(range, range.length() + 1);
    forEachChunk(range, [&](const Entry& entry) { entry.chunk->addTo(grid); });
    Summary total;
    for (const auto& bin : grid.bins()) {
        total.merge(bin);
    }
    return total;
}

Histogram Series::histogram(TimeRange range) const {
    Histogram result;
    forEachChunk(range, [&](const Entry& entry) { entry.chunk->addTo(result, range); });
    return result;
}

std::optional<Sample> Series::atOrBefore(TimeUs time) const {
    // Of the chunks that end by then, only the last to end can hold the answer.
    std::optional<Sample> best;
    const Entry* lastEnded = nullptr;
    const auto consider = [&](const Entry& entry) {
        if (const auto sample = entry.chunk->atOrBefore(time); !best || sample->time >= best->time) {
            best = sample;
        }
    };
    forEachChunk({std::numeric_limits<TimeUs>::min(), time}, [&](const Entry& entry) {
        if (entry.times.end > time) {
            consider(entry);
        } else if (lastEnded == nullptr || entry.times.end >= lastEnded->times.end) {
            lastEnded = &entry;
        }
    });
    if (lastEnded != nullptr && (!best || lastEnded->times.end > best->time)) {
        consider(*lastEnded);
    }
    return best;
}

std::optional<Sample> Series::after(TimeUs time) const {
    std::optional<Sample> best;
    forEachChunk({time + 1, std::numeric_limits<TimeUs>::max()}, [&](const Entry& entry) {
        if (!best || entry.times.start < best->time) {
            const auto sample = entry.chunk->after(time);
            best = !best || sample->time < best->time ? sample : best;
        }
    });
    return best;
}

std::optional<Sample> Series::currentAt(TimeUs time) const {
    const auto sample = atOrBefore(time);
    if (!sample) {
        return std::nullopt;
    }
    const TimeUs silence = time - sample->time - durationOf(sample->values[0]);
    const bool current = silence <= kShortestStaleSilence || silence <= kStepsInGap * stepNear({sample->time, time});
    return current ? sample : std::nullopt;
}

TimeUs Series::stepNear(TimeRange range) const {
    // The largest chunk knows best, and the open ones are too young to be told apart by time.
    const Chunk* largest = open_.empty() ? nullptr : open_.front().chunk.get();
    if (!sealed_->empty() && (largest == nullptr || largest->size() < kChunkSamples / 64)) {
        largest = sealed_->back().chunk.get();
    }
    const auto sealed = std::ranges::find_if(*sealed_, [&](const Entry& entry) { return range.overlaps(entry.times); });
    largest = sealed != sealed_->end() ? sealed->chunk.get() : largest;
    return largest != nullptr ? largest->step() : 0;
}

TimeUs Series::durationOf(double firstColumn) const {
    return firstColumnIsDurationMs_ ? std::min(fromMs(valueOr(firstColumn, 0)), kLongestDuration) : 0;
}

} // namespace splitscope
