#include "formats/traces/words.h"

#include "model/text.h"

#include <array>

namespace splitscope::traces {
namespace {

bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isLetter(char c) {
    return isLower(c) || isUpper(c);
}

constexpr auto kTerms = std::to_array<std::pair<std::string_view, const char*>>({{"时间", "time"},
                                                                                 {"日期", "date"},
                                                                                 {"毫秒", "ms"},
                                                                                 {"秒", "s"},
                                                                                 {"µs", "us"},
                                                                                 {"μs", "us"},
                                                                                 {"上行", "uplink"},
                                                                                 {"上传", "uplink"},
                                                                                 {"下行", "downlink"},
                                                                                 {"下载", "downlink"},
                                                                                 {"带宽", "bandwidth"},
                                                                                 {"吞吐", "throughput"},
                                                                                 {"速率", "rate"},
                                                                                 {"速度", "speed"},
                                                                                 {"延迟", "latency"},
                                                                                 {"时延", "latency"},
                                                                                 {"合计", "total"},
                                                                                 {"总计", "total"},
                                                                                 {"平均", "mean"}});

} // namespace

bool startsWord(std::string_view name, std::size_t position) {
    return isLetter(name[position]) &&
           (position == 0 || !isLetter(name[position - 1]) || (isLower(name[position - 1]) && isUpper(name[position])));
}

Words wordsOf(std::string_view name) {
    Words words;
    for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
        const auto rest = name.substr(start);
        const auto term = std::ranges::find_if(kTerms, [&](const auto& pair) { return rest.starts_with(pair.first); });
        if (term != kTerms.end()) {
            words.emplace_back(term->second);
            end = start + term->first.size();
        } else if (isLetter(name[start])) {
            while (end < name.size() && isLetter(name[end]) && !startsWord(name, end)) {
                ++end;
            }
            words.push_back(keyword(name.substr(start, end - start)));
        }
    }
    return words;
}

} // namespace splitscope::traces
