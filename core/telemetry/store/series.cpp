#include "telemetry/store/series.h"

#include <utility>

namespace splitscope {
namespace {

constexpr std::size_t kChunkSamples = 1024;
/// A pause of more than this many usual steps is a gap.
constexpr TimeUs kStepsInGap = 3;
/// Networks delay records by seconds, so a shorter silence does not yet make a sender stale.
constexpr TimeUs kShortestStaleSilence = 5 * kSecond;
constexpr TimeUs kLongestDuration = 10 * kMinute;

} // namespace

Series::Series(std::size_t columns, bool firstColumnIsDurationMs)
    : columns_(columns), firstColumnIsDurationMs_(firstColumnIsDurationMs) {}

void Series::add(TimeUs time, std::initializer_list<double> values, Pager* pager) {
    auto& sample = pending_.emplace_back(Sample{time});
    sample.values.fill(static_cast<float>(kMissing));
    std::ranges::transform(values, sample.values.begin(), [](double value) { return static_cast<float>(value); });
    if (pending_.size() == kChunkSamples) {
        filePending(pager, false);
    }
}

void Series::flush(Pager* pager, bool sealAll) {
    filePending(pager, sealAll);
    // Not at each seal: while a log loads, most parents fill up between two flushes.
    for (auto& parent : std::span(chunks_).first(sealed_)) {
        if (pager != nullptr && parent->holdsChildren()) {
            auto paged = *parent;
            paged.moveTo(pager);
            parent = std::make_shared<const Chunk>(std::move(paged));
        }
    }
}

void Series::filePending(Pager* pager, bool sealAll) {
    auto keep = chunks_.size();
    auto size = pending_.size();
    while (keep > sealed_ && (sealAll || size >= kChunkSamples || chunks_[keep - 1]->size() <= 2 * size)) {
        size += chunks_[--keep]->size();
    }
    if (size == 0) {
        return;
    }
    auto samples = std::exchange(pending_, {});
    if (keep < chunks_.size()) {
        std::vector<Sample> merged;
        merged.reserve(size);
        for (auto index = keep; index < chunks_.size(); ++index) {
            chunks_[index]->appendTo(merged, chunks_[index]->times());
        }
        merged.insert(merged.end(), samples.begin(), samples.end());
        samples = std::move(merged);
        chunks_.resize(keep);
    }
    Chunk chunk(std::move(samples), columns_);
    if (size >= kChunkSamples || sealAll) {
        seal(std::move(chunk), pager);
    } else {
        chunks_.push_back(std::make_shared<const Chunk>(std::move(chunk)));
    }
}

void Series::seal(Chunk chunk, Pager* pager) {
    chunk.moveTo(pager);
    const bool hasParent = !chunks_.empty() && chunks_.back()->level() == chunk.level() + 1;
    auto parent = hasParent ? chunks_.back()->with(std::move(chunk)) : Chunk().with(std::move(chunk));
    chunks_.resize(chunks_.size() - (hasParent ? 1 : 0));
    if (parent.isFull()) {
        seal(std::move(parent), pager);
    } else {
        chunks_.push_back(std::make_shared<const Chunk>(std::move(parent)));
        sealed_ = chunks_.size();
    }
}

std::vector<Bin> Series::bins(TimeRange range, int count) const {
    const TimeUs width = range.length() / std::max(count, 1) + 1;
    BinGrid grid(range, width);
    for (const auto& chunk : chunks_) {
        chunk->addTo(grid);
    }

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

std::vector<Sample> Series::samples(TimeRange range) const {
    std::vector<Sample> found;
    for (const auto& chunk : chunks_) {
        chunk->appendTo(found, range);
    }
    if (!std::ranges::is_sorted(found, {}, &Sample::time)) {
        std::ranges::sort(found, {}, &Sample::time);
    }
    return found;
}

Summary Series::summary(TimeRange range) const {
    BinGrid grid(range, range.length() + 1);
    for (const auto& chunk : chunks_) {
        chunk->addTo(grid);
    }
    Summary total;
    for (const auto& bin : grid.bins()) {
        total.merge(bin);
    }
    return total;
}

Histogram Series::histogram(TimeRange range) const {
    Histogram result;
    for (const auto& chunk : chunks_) {
        chunk->addTo(result, range);
    }
    return result;
}

std::optional<Sample> Series::atOrBefore(TimeUs time) const {
    std::optional<Sample> best;
    std::for_each(chunks_.rbegin(), chunks_.rend(), [&](const auto& chunk) { chunk->findAtOrBefore(time, best); });
    return best;
}

std::optional<Sample> Series::after(TimeUs time) const {
    std::optional<Sample> best;
    for (const auto& chunk : chunks_) {
        chunk->findAfter(time, best);
    }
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
    // The first that reaches the range knows best, unless it is too short to tell.
    constexpr std::size_t kFewestSamples = 16;
    const Chunk* witness = nullptr;
    for (const auto& chunk : chunks_) {
        if (witness == nullptr || (witness->times().end < range.start && chunk->size() >= kFewestSamples)) {
            witness = chunk.get();
        }
    }
    return witness != nullptr ? witness->stepNear(range.start) : 0;
}

TimeUs Series::durationOf(double firstColumn) const {
    return firstColumnIsDurationMs_ ? std::min(fromMs(valueOr(firstColumn, 0)), kLongestDuration) : 0;
}

} // namespace splitscope
