#pragma once

#include "telemetry/store/pager.h"
#include "telemetry/time.h"

#include <utility>
#include <vector>

namespace splitscope {

template <typename Value>
struct Timed {
    TimeUs time = 0;
    std::shared_ptr<const Value> value;

    bool operator==(const Timed&) const = default;
};

/// Things that happen now and then, in time order. Each is a checkpoint: the state at any moment is one binary search
/// away, so seeking replays nothing. Like a Series, it shows what was flushed and is cheap to copy. Times stay in
/// memory; values may be paged. Where values have `replaces`, a later one can take the place of another of its moment.
template <typename Value>
class History {
public:
    using Event = Timed<Value>;

    void add(TimeUs time, std::shared_ptr<const Value> value, Pager* pager = nullptr) {
        pending_.push_back({time, std::move(value)});
        if (pending_.size() == 2 * kBlockEvents) {
            file(pager, false);
        }
    }
    void add(TimeUs time, const Value& value, Pager* pager = nullptr) {
        add(time, std::make_shared<const Value>(value), pager);
    }

    /// Call it before taking a copy. With `sealAll`, even a short last block goes to the pager.
    void flush(Pager* pager = nullptr, bool sealAll = false) {
        file(pager, sealAll);
        ownsBlocks_ = false;
    }

    [[nodiscard]] std::size_t size() const { return last_ ? last_->start + last_->times.size() : 0; }

    [[nodiscard]] TimeUs timeAt(std::size_t index) const {
        const auto& block = blockOf(index);
        return block.times[index - block.start];
    }

    /// A value whose page has gone is an empty one.
    [[nodiscard]] Event operator[](std::size_t index) const {
        const auto& block = blockOf(index);
        const auto values = block.values.get();
        return {block.times[index - block.start],
                values ? (*values)[index - block.start] : std::make_shared<const Value>()};
    }

    /// How many happened at or before `time`.
    [[nodiscard]] std::size_t countUpTo(TimeUs time) const {
        const auto* block = lastBlockWhere([&](const Block& of) { return of.times.front() <= time; });
        return block == nullptr ? 0
                                : block->start + static_cast<std::size_t>(std::ranges::upper_bound(block->times, time) -
                                                                          block->times.begin());
    }

    [[nodiscard]] std::size_t countIn(TimeRange range) const {
        return countUpTo(range.end) - countUpTo(range.start - 1);
    }

    [[nodiscard]] std::optional<Event> atOrBefore(TimeUs time) const {
        const auto count = countUpTo(time);
        return count > 0 ? std::optional((*this)[count - 1]) : std::nullopt;
    }

    /// The value in force at `time`. The first also stands for the time before it; null if there is none.
    [[nodiscard]] std::shared_ptr<const Value> valueAt(TimeUs time) const {
        return size() > 0 ? (*this)[std::max<std::size_t>(countUpTo(time), 1) - 1].value : nullptr;
    }

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(earlier_, last_);
    }

private:
    static constexpr std::size_t kBlockEvents = 32;

    struct Block {
        /// The index of its first event.
        std::size_t start = 0;
        std::vector<TimeUs> times;
        Paged<std::vector<std::shared_ptr<const Value>>> values;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(start, times, values);
        }
    };
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    template <typename Test>
    [[nodiscard]] const Block* lastBlockWhere(const Test& test) const {
        if (!last_ || test(*last_)) {
            return last_.get();
        }
        const auto next = std::ranges::partition_point(*earlier_, [&](const auto& block) { return test(*block); });
        return next == earlier_->begin() ? nullptr : std::prev(next)->get();
    }

    [[nodiscard]] const Block& blockOf(std::size_t index) const {
        return *lastBlockWhere([&](const Block& block) { return block.start <= index; });
    }

    /// The list of earlier blocks, copied first if a snapshot may hold it.
    Blocks& ownBlocks() {
        if (!std::exchange(ownsBlocks_, true)) {
            earlier_ = std::make_shared<Blocks>(*earlier_);
        }
        return *earlier_;
    }

    /// Rewrites the blocks from the earliest new event on, which for events in order is only the last.
    void file(Pager* pager, bool sealAll) {
        if (pending_.empty() && !(sealAll && last_ && last_->values.resident)) {
            return;
        }
        const TimeUs earliest =
            pending_.empty() ? last_->times.back() : std::ranges::min(pending_, {}, &Event::time).time;
        auto start = last_ ? blockOf(std::min(countUpTo(earliest - 1), size() - 1)).start : 0;
        std::vector<Event> events;
        for (auto index = start; index < size(); ++index) {
            events.push_back((*this)[index]);
        }
        events.insert(events.end(), pending_.begin(), pending_.end());
        pending_ = {};
        std::stable_sort(events.begin(), events.end(), [](const Event& a, const Event& b) { return a.time < b.time; });
        events = withoutReplaced(std::move(events));

        while (!earlier_->empty() && earlier_->back()->start >= start) {
            ownBlocks().pop_back();
        }
        for (std::size_t first = 0; first < events.size(); first += kBlockEvents) {
            const auto end = std::min(events.size(), first + kBlockEvents);
            Block block{start + first};
            std::vector<std::shared_ptr<const Value>> values;
            for (auto index = first; index < end; ++index) {
                block.times.push_back(events[index].time);
                values.push_back(events[index].value);
            }
            block.values.resident = std::make_shared<const decltype(values)>(std::move(values));
            block.values.moveTo(end < events.size() || sealAll ? pager : nullptr);
            (end < events.size() ? ownBlocks().emplace_back() : last_) =
                std::make_shared<const Block>(std::move(block));
        }
    }

    static std::vector<Event> withoutReplaced(std::vector<Event> events) {
        if constexpr (requires(const Value& value) { value.replaces(value); }) {
            for (auto event = events.begin(); event != events.end(); ++event) {
                const auto end = event + std::min<std::ptrdiff_t>(events.end() - event, kBlockEvents);
                if (std::any_of(event + 1, end, [&](const Event& later) {
                        return later.time == event->time && later.value->replaces(*event->value);
                    })) {
                    event->value.reset();
                }
            }
            std::erase_if(events, [](const Event& event) { return !event.value; });
        }
        return events;
    }

    std::shared_ptr<Blocks> earlier_ = std::make_shared<Blocks>();
    std::shared_ptr<const Block> last_;
    bool ownsBlocks_ = false;
    std::vector<Event> pending_;
};

} // namespace splitscope
