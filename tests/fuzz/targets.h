#pragma once

#include <span>
#include <string>
#include <vector>

namespace splitscope::test {

/// A parser under test. It may refuse its input with an InputError; anything else is a fault.
struct FuzzTarget {
    const char* name;
    void (*run)(std::string_view input);
    /// Valid inputs to start from.
    std::vector<std::string> seeds;
};

[[nodiscard]] std::span<const FuzzTarget> fuzzTargets();

/// Returns whether the input was accepted.
bool fuzzOnce(const FuzzTarget& target, std::string_view input);

} // namespace splitscope::test
