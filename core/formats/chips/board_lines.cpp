#include "formats/chips/board_lines.h"

#include "formats/log_prefix.h"
#include "model/text.h"

#include <charconv>

namespace splitscope {
namespace {

constexpr std::string_view kNpuMark = "npu load";
constexpr std::size_t kMostCores = 64;

/// Missing unless the text starts with a number and a percent sign.
double leadingPercent(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && trimmed({end, text.end()}).starts_with('%') ? value : kMissing;
}

ChipRecord recordOf(const char* chip, std::string instance, double percent) {
    ChipRecord record{.chip = chip, .instance = std::move(instance)};
    setUtilization(record, percent);
    return record;
}

/// Where "RAM 1179/3983MB (lfb" starts.
std::size_t findTegrastats(std::string_view line) {
    const auto blocks = line.find("(lfb");
    return blocks == std::string_view::npos ? blocks : line.substr(0, blocks).rfind("ram");
}

/// Newer boards print a frequency without a load, or no GPU at all.
ChipRecord readTegrastats(std::string_view line) {
    const auto field = line.substr(std::min(line.find("gr3d"), line.size()));
    return recordOf("gpu", {}, leadingPercent(field.substr(std::min(field.find_first_of(" \t"), field.size()))));
}

/// "Core0: 86%, Core1: 84%,", or a lone "86%" from a chip with one core.
std::vector<ChipRecord> readNpuLoad(std::string_view rest) {
    takeLine(rest, ':');
    if (rest.find("core") == std::string_view::npos) {
        const double percent = leadingPercent(rest);
        return isMissing(percent) ? std::vector<ChipRecord>() : std::vector{recordOf("npu", {}, percent)};
    }
    std::vector<ChipRecord> cores;
    for (auto at = rest.find("core"); at != std::string_view::npos && cores.size() < kMostCores;
         at = rest.find("core")) {
        rest.remove_prefix(at);
        if (const auto name = keyword(takeLine(rest, ':')); name.size() <= std::string_view("core00").size()) {
            cores.push_back(recordOf("npu", name, leadingPercent(rest)));
        }
    }
    return cores;
}

} // namespace

std::vector<ChipReading> readBoardLine(std::string_view line, const std::string& host, TimeUs notAfter) {
    const auto lower = lowerCase(line);
    const auto npu = lower.find(kNpuMark);
    const auto start = std::min(npu, findTegrastats(lower));
    if (start == std::string::npos) {
        return {};
    }
    const auto body = std::string_view(lower).substr(start);
    auto records = start == npu ? readNpuLoad(body) : std::vector{readTegrastats(body)};

    const auto before = trimmed(line.substr(0, start));
    const auto prefix = readPrefix(line.starts_with('{') ? line : before, notAfter);
    // tegrastats writes its own date with the month first.
    const auto time = prefix.time ? prefix.time : readMoment(before, true);
    std::vector<ChipReading> readings;
    for (auto& record : records) {
        record.chip = (prefix.host.empty() ? host : prefix.host).substr(0, kMaxNameBytes - 4) + '/' + record.chip;
        readings.push_back({time, std::move(record)});
    }
    return readings;
}

} // namespace splitscope
