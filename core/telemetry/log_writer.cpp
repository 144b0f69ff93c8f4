#include "telemetry/log_writer.h"

#include "telemetry/record_decoder.h"

namespace splitscope {
namespace {

constexpr std::size_t kTailBytes = std::size_t{1} << 20;

} // namespace

LogWriter LogWriter::resume(const std::string& path) {
    auto file = File::append(path);
    const auto tail = file.readAt(file.size() - std::min<std::uint64_t>(file.size(), kTailBytes), kTailBytes);
    const auto unfinished = std::string_view(tail).substr(tail.rfind('\n') + 1);
    Record record;
    if (unfinished.starts_with("{\"") && unfinished.size() < tail.size() &&
        RecordDecoder().decode(unfinished, record)) {
        file.truncate(file.size() - unfinished.size());
    } else if (!unfinished.empty()) {
        file.write("\n");
    }
    return LogWriter(std::move(file));
}

void LogWriter::add(std::string_view line) {
    constexpr std::size_t kBufferBytes = std::size_t{256} << 10;
    buffer_.append(line).push_back('\n');
    ++lines_;
    if (buffer_.size() >= kBufferBytes) {
        flush();
    }
}

void LogWriter::flush() {
    file_.write(buffer_);
    buffer_.clear();
}

} // namespace splitscope
