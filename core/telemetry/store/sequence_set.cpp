#include "telemetry/store/sequence_set.h"

namespace splitscope {

bool SequenceSet::insert(std::uint64_t seq) {
    if (!runs_.empty() && seq == end()) {
        ++runs_.rbegin()->second;
        return true;
    }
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

std::vector<std::pair<std::uint64_t, std::uint64_t>> SequenceSet::gaps(std::uint64_t first, std::uint64_t end) const {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> result;
    for (const auto& [from, to] : runs_) {
        if (first < std::min(from, end)) {
            result.emplace_back(first, std::min(from, end));
        }
        first = std::max(first, to);
    }
    if (first < end) {
        result.emplace_back(first, end);
    }
    return result;
}

} // namespace splitscope
