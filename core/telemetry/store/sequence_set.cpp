#include "telemetry/store/sequence_set.h"

namespace splitscope {

bool SequenceSet::insert(std::uint64_t seq) {
    const auto next = runs_.upper_bound(seq);
    auto run = next == runs_.begin() ? runs_.end() : std::prev(next);
    if (run != runs_.end() && seq < run->second) {
        return false;
    }
    if (run == runs_.end() || run->second < seq) {
        run = runs_.emplace_hint(next, seq, seq);
    }
    ++run->second;
    if (next != runs_.end() && next->first == run->second) {
        run->second = next->second;
        runs_.erase(next);
    }
    return true;
}

} // namespace splitscope
