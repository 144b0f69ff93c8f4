#pragma once

#include "telemetry/time.h"

#include <memory>
#include <utility>
#include <vector>

namespace splitscope {

/// Things that happen now and then, in time order. Each is a checkpoint: the state at any moment is one binary search
/// away, so seeking replays nothing. Like a Series, it shows what was flushed and is cheap to copy. Where values
/// have `replaces`, a later one can take the place of another of the same moment.
template <typename Value>
class History {
public:
    struct Event {
        TimeUs time;
        std::shared_ptr<const Value> value;
    };

    void add(TimeUs time, std::shared_ptr<const Value> value) { pending_.push_back({time, std::move(value)}); }
    void add(TimeUs time, const Value& value) { add(time, std::make_shared<const Value>(value)); }

    /// Rewrites the blocks from the earliest new event on, which for events in order is only the last.
    void flush() {
        if (pending_.empty()) {
            return;
        }
        auto events = std::exchange(pending_, {});
        const TimeUs earliest = std::ranges::min(events, {}, &Event::time).time;
        const auto keptBlocks = countUpTo(earliest - 1) / kBlockEvents;
        std::vector<Event> tail;
        for (auto index = keptBlocks * kBlockEvents; index < size_; ++index) {
            tail.push_back((*this)[index]);
        }
        tail.insert(tail.end(), events.begin(), events.end());
        std::stable_sort(tail.begin(), tail.end(), [](const Event& a, const Event& b) { return a.time < b.time; });
        if constexpr (requires(const Value& value) { value.replaces(value); }) {
            const auto isReplaced = [&](const Event& event) {
                for (const auto* later = &event + 1;
                     later != tail.data() + tail.size() && later->time == event.time && later - &event <= kMostAtOnce;
                     ++later) {
                    if (later->value->replaces(*event.value)) {
                        return true;
                    }
                }
                return false;
            };
            std::vector<Event> kept;
            std::ranges::remove_copy_if(tail, std::back_inserter(kept), isReplaced);
            tail = std::move(kept);
        }

        auto blocks = blocks_ ? std::make_shared<Blocks>(*blocks_) : std::make_shared<Blocks>();
        blocks->resize(keptBlocks);
        for (std::size_t at = 0; at < tail.size(); at += kBlockEvents) {
            blocks->push_back(std::make_shared<const std::vector<Event>>(
                tail.data() + at, tail.data() + std::min(at + kBlockEvents, tail.size())));
        }
        blocks_ = std::move(blocks);
        size_ = keptBlocks * kBlockEvents + tail.size();
    }

    /// Whether one is a copy of the other, with nothing added since.
    [[nodiscard]] bool isSameAs(const History& other) const { return blocks_ == other.blocks_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Event& operator[](std::size_t index) const {
        return (*(*blocks_)[index / kBlockEvents])[index % kBlockEvents];
    }

    /// How many happened at or before `time`.
    [[nodiscard]] std::size_t countUpTo(TimeUs time) const {
        std::size_t low = 0;
        for (auto high = size_; low < high;) {
            const auto middle = low + (high - low) / 2;
            if ((*this)[middle].time <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    [[nodiscard]] const Event* atOrBefore(TimeUs time) const {
        const auto count = countUpTo(time);
        return count > 0 ? &(*this)[count - 1] : nullptr;
    }

    [[nodiscard]] const Event* after(TimeUs time) const {
        const auto count = countUpTo(time);
        return count < size_ ? &(*this)[count] : nullptr;
    }

    /// The value in force at `time`. The first also stands for the time before it; null if there is none.
    [[nodiscard]] std::shared_ptr<const Value> valueAt(TimeUs time) const {
        return size_ > 0 ? (*this)[std::max<std::size_t>(countUpTo(time), 1) - 1].value : nullptr;
    }

private:
    static constexpr std::size_t kBlockEvents = 128;
    /// How far among events of one moment a replacement is looked for.
    static constexpr std::ptrdiff_t kMostAtOnce = 32;
    using Blocks = std::vector<std::shared_ptr<const std::vector<Event>>>;

    std::shared_ptr<const Blocks> blocks_;
    std::size_t size_ = 0;
    std::vector<Event> pending_;
};

} // namespace splitscope
