#pragma once

#include <cstdint>
#include <map>

namespace splitscope {

/// The sequence numbers seen from one start of one sender, kept as runs so that an unbroken stream takes no room.
class SequenceSet {
public:
    /// False if it was seen before.
    bool insert(std::uint64_t seq);

private:
    /// From the first number of each run to one past its last.
    std::map<std::uint64_t, std::uint64_t> runs_;
};

} // namespace splitscope
