#include "formats/export.h"

#include "formats/incident_report.h"
#include "formats/text_log.h"
#include "model/text.h"
#include "telemetry/introductions.h"
#include "telemetry/session.h"
#include "telemetry/store/ledger.h"

#include <fmt/chrono.h>

#include <filesystem>

namespace splitscope {
namespace {

/// A spreadsheet would run a cell that starts like a formula.
std::string textCell(std::string_view text) {
    std::string cell = "\"";
    cell += !text.empty() && std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos ? "'" : "";
    for (const char c : printable(text)) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

std::string csvRow(const Record& record, const FrameRecord& frame, TimeUs time) {
    auto row = fmt::format("{},{},{}", isoTime(time), textCell(record.gateway), textCell(record.stream));
    for (const double value :
         {frame.split, frame.edgeMs, frame.transferMs, frame.cloudMs, frame.totalMs, frame.bytes}) {
        row += isMissing(value) ? "," : fmt::format(",{}", value);
    }
    return row + fmt::format(",{},{},{}", kOutcomeNames.at(static_cast<std::size_t>(frame.outcome)),
                             textCell(frame.chip), textCell(frame.instance));
}

class RangeCopier final : public Sink {
public:
    RangeCopier(const ExportRequest& request, bool asCsv)
        : request_(request), asCsv_(asCsv), output_(request.path, request.overwrite) {
        if (asCsv) {
            output_.add("\xef\xbb\xbftime,gateway,stream,split,edge_ms,transfer_ms,cloud_ms,total_ms,bytes,outcome,"
                        "chip,instance");
        }
    }

    void accept(std::span<DecodedLine> lines) override {
        for (const auto& line : lines) {
            if (const auto& record = line.record; !line.fault && isWanted(record)) {
                if (auto& ledger = ledgers_[record.gateway]; ledger.enter(record)) {
                    take(line, ledger.timeOf(record));
                }
            }
        }
    }

    std::uint64_t finish() {
        output_.flush();
        return output_.lines() - (asCsv_ ? 1 : 0);
    }

private:
    /// One gateway's log keeps the chips' readings, whoever sent them, since its frames point there.
    [[nodiscard]] bool isWanted(const Record& record) const {
        const auto& only = request_.stream;
        return !only || std::holds_alternative<ChipRecord>(record.body) ||
               (record.gateway == only->gateway && (!asCsv_ || record.stream == only->stream));
    }

    void take(const DecodedLine& line, TimeUs time) {
        const auto& record = line.record;
        if (time < request_.range.start && !asCsv_) {
            waiting_[record.gateway].note(record, line.text);
        } else if (request_.range.contains(time) && !asCsv_) {
            if (const auto introductions = waiting_.extract(record.gateway)) {
                introductions.mapped().forEachLine([this](std::string_view text) { output_.add(text); });
            }
            output_.add(line.text);
        } else if (const auto* frame = std::get_if<FrameRecord>(&record.body);
                   frame != nullptr && request_.range.contains(time)) {
            output_.add(csvRow(record, *frame, time));
        }
    }

    const ExportRequest& request_;
    bool asCsv_;
    LogWriter output_;
    std::map<std::string, Ledger> ledgers_;
    std::map<std::string, Introductions> waiting_;
};

} // namespace

std::uint64_t exportRange(const ExportRequest& request) {
    namespace fs = std::filesystem;
    for (const auto& log : request.logs) {
        if (std::error_code absent; fs::equivalent(log, request.path, absent)) {
            throw InputError("{}: this is the log being read; choose another name", request.path);
        }
    }
    const auto kind = keyword(fs::path(request.path).extension().string());
    if (kind == "html") {
        File::create(request.path, request.overwrite)
            .write(incidentReport(*request.snapshot, request.stream.value(), request.range));
        return 1;
    }
    if (kind != "csv" && kind != "jsonl" && kind != "zst") {
        throw InputError("{}: end the name in .jsonl, .jsonl.zst, .csv or .html", request.path);
    }
    if (request.logs.empty()) {
        throw InputError("{}: this session is not recorded, so there are no lines to export", request.path);
    }
    RangeCopier copier(request, kind == "csv");
    for (const auto& log : request.logs) {
        // A recording may have been compressed since it was listed.
        TextLog(fs::exists(log) || !fs::exists(log + ".zst") ? log : log + ".zst").run(copier, {});
        if (fs::exists(notesPathOf(log))) {
            LogSource(notesPathOf(log)).run(copier, {});
        }
    }
    return copier.finish();
}

std::string isoTime(TimeUs time) {
    time = std::max<TimeUs>(time, 0);
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:06}Z", fmt::gmtime(static_cast<std::time_t>(time / kSecond)),
                       time % kSecond);
}

} // namespace splitscope
