#include "cli/report.h"

#include "model/text.h"
#include "model/units.h"

#include <fmt/core.h>

namespace splitscope {
namespace {

std::string layOut(const Table& table) {
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            constexpr std::size_t kWidestColumn = 48;
            widths[column] = std::min(kWidestColumn, std::max(widths[column], row[column].size()));
        }
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            text += fmt::format("{:{}}  ", printable(row[column]), widths[column]);
        }
        text += printable(row.back()) + '\n';
    }
    return text;
}

} // namespace

void Report::add(const char* key, Json value, const char* label, std::string shown) {
    set(key, std::move(value));
    rows_.push_back({label, std::move(shown)});
}

void Report::addCount(const char* key, std::uint64_t count, const char* label) {
    add(key, count, label, std::to_string(count));
}

void Report::addMs(const char* key, double ms, const char* label) {
    add(key, ms, label, std::isfinite(ms) ? fmt::format("{:.2f} ms", ms) : formatMs(ms));
}

void Report::addLine(const std::string& line) {
    after_ += printable(line) + '\n';
}

void Report::addTable(const Table& table) {
    after_ += (after_.empty() ? "" : "\n") + layOut(table);
}

std::string Report::json() const {
    return json_.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string Report::text() const {
    return layOut(rows_) + (rows_.empty() || after_.empty() ? "" : "\n") + after_;
}

} // namespace splitscope
