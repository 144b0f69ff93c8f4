#include "telemetry/intake.h"

#include "model/text.h"

namespace splitscope {
namespace {

constexpr std::string_view kOverlong = "\xff overlong";

} // namespace

void LineCutter::feed(std::string_view bytes, std::string& lines) {
    lines.clear();
    if (const auto first = bytes.find('\n'); first != std::string_view::npos) {
        const auto last = bytes.rfind('\n');
        keep(bytes.substr(0, first));
        lines.append(unfinishedBytes_ > kMaxLineBytes ? kOverlong : unfinished_)
            .append(bytes.substr(first, last + 1 - first));
        unfinished_.clear();
        unfinishedBytes_ = 0;
        bytes.remove_prefix(last + 1);
    }
    keep(bytes);
}

void LineCutter::keep(std::string_view bytes) {
    unfinishedBytes_ += bytes.size();
    if (unfinishedBytes_ > kMaxLineBytes) {
        unfinished_ = std::string();
    } else {
        unfinished_ += bytes;
    }
}

void LineBatch::decode() {
    const auto size = text_.size();
    text_.append(RecordDecoder::kPaddingBytes, ' ');
    count_ = lines_ = 0;
    for (auto rest = std::string_view(text_).substr(0, size); !rest.empty();) {
        ++lines_;
        const auto line = trimmed(withoutByteOrderMark(takeLine(rest)));
        if (line.empty()) {
            continue;
        }
        decoded_.resize(std::max(decoded_.size(), ++count_));
        auto& decoded = decoded_[count_ - 1];
        decoded.number = lines_;
        decoded.text = line == kOverlong ? std::string_view() : line;
        if (decoded.text.empty()) {
            decoded.fault = fmt::format("longer than the limit of {} MiB", kMaxLineBytes >> 20);
        } else {
            decoded.fault = decoder_.decode(line, decoded.record, true);
        }
    }
}

void LineBatch::deliver(Sink& sink, std::size_t& lineNumber) {
    const auto lines = std::span(decoded_).first(count_);
    for (auto& line : lines) {
        line.number += lineNumber;
    }
    lineNumber += lines_;
    if (!lines.empty()) {
        sink.accept(lines);
    }
}

void Intake::feed(std::string_view bytes) {
    for (; !bytes.empty(); bytes.remove_prefix(std::min(bytes.size(), kBatchBytes))) {
        cutter_.feed(bytes.substr(0, kBatchBytes), batch_.text());
        batch_.decode();
        batch_.deliver(sink_, lineNumber_);
    }
}

void Intake::close() {
    feed(cutter_.unfinishedBytes() > 0 ? "\n" : "");
    lineNumber_ = 0;
}

} // namespace splitscope
