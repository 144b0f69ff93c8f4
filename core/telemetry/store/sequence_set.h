#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace splitscope {

/// The sequence numbers seen from one start of one sender, kept as runs so that an unbroken stream takes no room.
class SequenceSet {
public:
    /// False if it was seen before.
    bool insert(std::uint64_t seq);
    /// The runs from `first` up to `end` that were not seen, each as its first number and one past its last.
    [[nodiscard]] std::vector<std::pair<std::uint64_t, std::uint64_t>> gaps(std::uint64_t first,
                                                                            std::uint64_t end) const;
    /// One past the highest seen.
    [[nodiscard]] std::uint64_t end() const { return runs_.empty() ? 0 : runs_.rbegin()->second; }

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(runs_);
    }

private:
    /// From the first number of each run to one past its last.
    std::map<std::uint64_t, std::uint64_t> runs_;
};

} // namespace splitscope
