#include "formats/chips/metric_line.h"

#include "formats/chips/reading.h"
#include "model/error.h"
#include "model/text.h"

#include <charconv>

namespace splitscope {
namespace {

bool skipMark(std::string_view& rest, char mark) {
    rest = trimmed(rest);
    const bool found = rest.starts_with(mark);
    rest = trimmed(rest.substr(found ? 1 : 0));
    return found;
}

std::string takeQuoted(std::string_view& rest) {
    std::string value;
    for (std::size_t at = 1; rest.starts_with('"') && at < rest.size(); ++at) {
        if (rest[at] == '"') {
            rest.remove_prefix(at + 1);
            return value;
        }
        const bool isEscape = rest[at] == '\\' && at + 1 < rest.size();
        at += isEscape ? 1 : 0;
        value += isEscape && rest[at] == 'n' ? '\n' : rest[at];
    }
    throw InputError("a label's value is not between quotation marks");
}

std::string_view takeWord(std::string_view& rest) {
    rest = trimmed(rest);
    const auto word = rest.substr(0, rest.find_first_of(" \t"));
    rest.remove_prefix(word.size());
    return word;
}

} // namespace

void Labels::add(std::string_view name, std::string value) {
    entries_.emplace_back(lowerCase(name), std::move(value));
}

std::string_view Labels::operator[](std::string_view name) const {
    const auto* value = find("exported_", name);
    value = value != nullptr ? value : find("", name);
    return value != nullptr ? std::string_view(*value) : std::string_view();
}

std::string_view Labels::target() const {
    const auto* instance = find("", "instance");
    return instance != nullptr && find("", "job") != nullptr ? std::string_view(*instance) : std::string_view();
}

const std::string* Labels::find(std::string_view prefix, std::string_view name) const {
    for (const auto& [key, value] : entries_) {
        if (key.size() == prefix.size() + name.size() && key.starts_with(prefix) && key.ends_with(name)) {
            return &value;
        }
    }
    return nullptr;
}

std::string_view metricNameOf(std::string_view line) {
    const auto isInName = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == ':';
    };
    return {line.begin(), std::ranges::find_if_not(line, isInName)};
}

MetricLine readMetricLine(std::string_view line) {
    MetricLine result;
    line = trimmed(line);
    auto rest = line.substr(metricNameOf(line).size());
    for (bool isOpen = skipMark(rest, '{'); isOpen && !skipMark(rest, '}'); skipMark(rest, ',')) {
        const auto name = metricNameOf(rest);
        rest.remove_prefix(name.size());
        if (name.empty() || !skipMark(rest, '=')) {
            throw InputError("its labels are cut short, or are not name=\"value\"");
        }
        result.labels.add(name, takeQuoted(rest));
    }
    result.series = line.substr(0, line.size() - rest.size());
    // OpenMetrics puts an exemplar after this mark.
    rest = rest.substr(0, rest.find('#'));
    result.value = takeWord(rest);
    result.stamp = takeWord(rest);
    return result;
}

std::optional<double> readMetricValue(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

} // namespace splitscope
