#include "formats/chips/text_sink.h"

#include "model/error.h"
#include "model/text.h"
#include "telemetry/log_source.h"

namespace splitscope {
namespace {

/// A line that is no record, with old Macs' line ends taken apart. The first fault in it is kept.
ChipText::Verdict readLines(ChipText& text, std::string_view lines) {
    ChipText::Verdict whole;
    while (!lines.empty()) {
        auto verdict = text.read(takeLine(lines, '\r'));
        whole = whole.fault || !verdict.isChipText ? whole : std::move(verdict);
    }
    return whole;
}

class RoundCounter final : public Sink {
public:
    explicit RoundCounter(const ChipTextOptions& options)
        : text_(options, ReadingClock([] { return TimeUs{0}; }), [](const Record& /*record*/) {}) {}

    void accept(std::span<DecodedLine> lines) override {
        for (const auto& line : lines) {
            readLines(text_, line.fault ? line.text : std::string_view());
        }
    }

    [[nodiscard]] std::int64_t finish() {
        text_.flush();
        return text_.clock().rounds();
    }

private:
    ChipText text_;
};

} // namespace

ChipTextSink::ChipTextSink(Sink& next, std::string path, ChipTextOptions options, bool isSaved,
                           std::function<bool()> isOtherLog, std::stop_token stop)
    : next_(next), path_(std::move(path)), options_(std::move(options)), isSaved_(isSaved),
      isOtherLog_(std::move(isOtherLog)), stop_(std::move(stop)),
      text_(options_, isSaved ? ReadingClock([this] { return firstMadeUpTime(); }) : ReadingClock(),
            [this](Record record) { next_.acceptRecord(std::move(record)); }) {}

/// Made-up times end when the file was saved: any in the future would drag a live console's clock along. That takes a
/// count of the rounds, and reading the file twice costs less than holding it.
TimeUs ChipTextSink::firstMadeUpTime() const {
    RoundCounter counter(options_);
    LogSource(path_).run(counter, stop_);
    return std::max<TimeUs>(0, options_.savedAt - (counter.finish() - 1) * kSecond);
}

/// The columns are kept: after a rotation the tool goes on with them, and may not print them again.
void ChipTextSink::begin(const std::string& identity) {
    text_.flush();
    next_.begin(identity);
}

/// Readings depend on the lines before them, so a chip tool's text is always read whole.
void ChipTextSink::reachedEnd(const ReadPosition& position) {
    if (!text_.isRecognised()) {
        next_.reachedEnd(position);
    }
}

void ChipTextSink::accept(std::span<DecodedLine> lines) {
    auto start = lines.begin();
    for (auto line = start; line != lines.end(); ++line) {
        hasRecords_ = hasRecords_ || !line->fault;
        if (line->fault) {
            // What came before goes first, so that order is kept.
            if (start != line) {
                next_.accept({std::exchange(start, line), line});
            }
            start += absorb(*line) ? 1 : 0;
        }
    }
    next_.accept({start, lines.end()});
    if (!isSaved_) {
        text_.flush(Gaps::Hold);
    }
}

bool ChipTextSink::absorb(DecodedLine& line) {
    if (hasRecords_ || isOtherLog_()) {
        return text_.readAmongOthers(line.text);
    }
    auto verdict = readLines(text_, line.text);
    if (verdict.fault) {
        // Without its text, no later reader takes it for some other program's line and passes over it.
        line = {.number = line.number, .fault = std::move(verdict.fault)};
        return false;
    }
    return verdict.isChipText;
}

void ChipTextSink::report(const SourceStatus& status) {
    if (status.state == SourceState::Loaded || status.state == SourceState::Live) {
        text_.flush();
    }
    if (status.state == SourceState::Live) {
        isSaved_ = false;
        text_.clock().goLive();
    } else if (status.state == SourceState::Loaded && !hasRecords_ && !isOtherLog_() && !text_.problem().empty()) {
        throw InputError("{}: {}", path_, text_.problem());
    }
    next_.report(status);
}

} // namespace splitscope
