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

/// Up to 32 events in a row, or 16 smaller blocks.
template <typename Value>
struct EventBlock {
    /// The index of its first event.
    std::size_t start = 0;
    std::size_t size = 0;
    int level = 0;
    /// Of every event; in a block of blocks, of the first and the last.
    std::vector<TimeUs> times;
    Paged<std::vector<std::shared_ptr<const Value>>> values;
    Paged<std::vector<std::shared_ptr<const EventBlock>>> children;

    [[nodiscard]] TimeUs timeAt(std::size_t index) const { return times[std::min(index - start, times.size() - 1)]; }

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(start, size, level, times, values, children);
    }
};

/// Things that happen now and then, in time order. Each is a checkpoint: the state at any moment is one binary search
/// away, so seeking replays nothing. Like a Series, it shows what was flushed, is cheap to copy and pages all but its
/// newest. Where values have `replaces`, a later one can take the place of another of its moment.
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
    void flush(Pager* pager = nullptr, bool sealAll = false) { file(pager, sealAll); }

    [[nodiscard]] std::size_t size() const { return last_ ? last_->start + last_->size : 0; }
    [[nodiscard]] TimeUs timeAt(std::size_t index) const { return blockOf(index)->timeAt(index); }

    /// A value whose page has gone is an empty one.
    [[nodiscard]] Event operator[](std::size_t index) const {
        const auto block = blockOf(index);
        const auto values = block->values.get();
        return {block->timeAt(index), values ? (*values)[index - block->start] : std::make_shared<const Value>()};
    }

    /// How many happened at or before `time`.
    [[nodiscard]] std::size_t countUpTo(TimeUs time) const {
        const auto block = lastBlockWhere([&](const Block& of) { return of.times.front() <= time; });
        if (!block) {
            return 0;
        }
        const auto& times = block->times;
        return block->start + (time >= times.back()
                                   ? block->size
                                   : static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin()));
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

    static constexpr int kBlocksInABlock = 16;

    using Block = EventBlock<Value>;
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    /// The smallest one that can still be read.
    template <typename Test>
    [[nodiscard]] std::shared_ptr<const Block> lastBlockWhere(const Test& test) const {
        if (!last_ || test(*last_)) {
            return last_;
        }
        std::shared_ptr<const Block> found;
        for (auto blocks = earlier_; blocks; blocks = found->children.get()) {
            const auto next = std::ranges::partition_point(*blocks, [&](const auto& block) { return test(*block); });
            if (next == blocks->begin()) {
                break;
            }
            found = *std::prev(next);
        }
        return found;
    }

    [[nodiscard]] std::shared_ptr<const Block> blockOf(std::size_t index) const {
        return lastBlockWhere([&](const Block& block) { return block.start <= index; });
    }

    /// Forgets the earlier blocks from event `start` on.
    void dropFrom(std::size_t start) {
        while (!earlier_->empty() && earlier_->back()->start + earlier_->back()->size > start) {
            Blocks blocks(earlier_->begin(), earlier_->end() - 1);
            if (const auto& block = *earlier_->back(); const auto children = block.children.get()) {
                std::ranges::copy_if(*children, std::back_inserter(blocks),
                                     [&](const auto& child) { return child->start < start; });
            }
            earlier_ = std::make_shared<const Blocks>(std::move(blocks));
        }
    }

    void append(Block block, Pager* pager) {
        auto blocks = *earlier_;
        blocks.push_back(std::make_shared<const Block>(std::move(block)));
        while (blocks.size() >= kBlocksInABlock && blocks.end()[-kBlocksInABlock]->level == blocks.back()->level) {
            auto children = std::make_shared<const Blocks>(blocks.end() - kBlocksInABlock, blocks.end());
            const auto& first = *children->front();
            const auto& last = *children->back();
            Block parent{first.start,
                         last.start + last.size - first.start,
                         first.level + 1,
                         {first.times.front(), last.times.back()},
                         {},
                         {children}};
            parent.children.moveTo(pager);
            blocks.resize(blocks.size() - kBlocksInABlock);
            blocks.push_back(std::make_shared<const Block>(std::move(parent)));
        }
        earlier_ = std::make_shared<const Blocks>(std::move(blocks));
    }

    /// Rewrites the blocks from the earliest new event on, which for events in order is only the last.
    void file(Pager* pager, bool sealAll) {
        if (pending_.empty() && !(sealAll && last_ && last_->values.resident)) {
            return;
        }
        const TimeUs earliest =
            pending_.empty() ? last_->times.back() : std::ranges::min(pending_, {}, &Event::time).time;
        auto start = last_ ? blockOf(std::min(countUpTo(earliest - 1), size() - 1))->start : 0;
        std::vector<Event> events;
        for (auto index = start; index < size(); ++index) {
            events.push_back((*this)[index]);
        }
        events.insert(events.end(), pending_.begin(), pending_.end());
        pending_ = {};
        std::stable_sort(events.begin(), events.end(), [](const Event& a, const Event& b) { return a.time < b.time; });
        events = withoutReplaced(std::move(events));

        dropFrom(start);
        for (std::size_t first = 0; first < events.size(); first += kBlockEvents) {
            const auto end = std::min(events.size(), first + kBlockEvents);
            Block block{start + first, end - first};
            std::vector<std::shared_ptr<const Value>> values;
            for (auto index = first; index < end; ++index) {
                block.times.push_back(events[index].time);
                values.push_back(events[index].value);
            }
            block.values.resident = std::make_shared<const decltype(values)>(std::move(values));
            block.values.moveTo(end < events.size() || sealAll ? pager : nullptr);
            if (end < events.size()) {
                append(std::move(block), pager);
            } else {
                last_ = std::make_shared<const Block>(std::move(block));
            }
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

    /// Fewer than sixteen of each level.
    std::shared_ptr<const Blocks> earlier_ = std::make_shared<const Blocks>();
    std::shared_ptr<const Block> last_;
    std::vector<Event> pending_;
};

} // namespace splitscope
