#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace splitscope::traces {

using Words = std::vector<std::string>;

/// The lower-case words of a column's name: "ulRate (kbps)" has ul, rate and kbps. Chinese terms come out in English.
[[nodiscard]] Words wordsOf(std::string_view name);

/// Whether a word of a name starts at `position`.
[[nodiscard]] bool startsWord(std::string_view name, std::size_t position);

[[nodiscard]] inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> list) {
    return std::ranges::find(list, word) != list.end();
}

[[nodiscard]] inline bool mentions(const Words& words, std::initializer_list<std::string_view> list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isOneOf(word, list); });
}

} // namespace splitscope::traces
