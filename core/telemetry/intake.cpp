#include "telemetry/intake.h"

#include "model/text.h"

namespace splitscope {
namespace {

/// Small enough to stay in the cache between decoding and storing.
constexpr std::size_t kBatchLines = 256;

} // namespace

void Intake::feed(std::string_view bytes) {
    for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        if (unfinished_.empty() && !overlong_ && end <= kMaxLineBytes) {
            decode(bytes.substr(0, end));
        } else {
            keepUnfinished(bytes.substr(0, end));
            finishUnfinished();
        }
        bytes.remove_prefix(end + 1);
    }
    deliver();
    keepUnfinished(bytes);
}

void Intake::close() {
    finishUnfinished();
    lineNumber_ = 0;
}

void Intake::keepUnfinished(std::string_view bytes) {
    overlong_ = overlong_ || unfinished_.size() + bytes.size() > kMaxLineBytes;
    if (overlong_) {
        unfinished_ = std::string();
    } else {
        unfinished_ += bytes;
    }
}

void Intake::finishUnfinished() {
    decode(unfinished_);
    if (std::exchange(overlong_, false)) {
        batch_.push_back(
            {.number = lineNumber_, .fault = fmt::format("longer than the limit of {} MiB", kMaxLineBytes >> 20)});
    }
    deliver();
    unfinished_.clear();
}

void Intake::decode(std::string_view line) {
    ++lineNumber_;
    line = trimmed(withoutByteOrderMark(line));
    if (line.empty()) {
        return;
    }
    auto& decoded = batch_.emplace_back();
    decoded.text = line;
    decoded.number = lineNumber_;
    decoded.fault = decoder_.decode(line, decoded.record);
    if (batch_.size() == kBatchLines) {
        deliver();
    }
}

void Intake::deliver() {
    if (!batch_.empty()) {
        sink_.accept(batch_);
        batch_.clear();
    }
}

} // namespace splitscope
