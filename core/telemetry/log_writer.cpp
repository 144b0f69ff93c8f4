#include "telemetry/log_writer.h"

#include "telemetry/compression.h"
#include "telemetry/record_decoder.h"

namespace splitscope {
namespace {

constexpr std::size_t kTailBytes = std::size_t{1} << 20;

} // namespace

LogWriter::LogWriter(File file) : file_(std::move(file)) {
    if (file_.isRegular() && !file_.tryLock()) {
        throw InputError("{}: another program is writing to it", path());
    }
}

LogWriter LogWriter::resume(const std::string& path) {
    if (path.ends_with(".zst")) {
        throw InputError("{}: a compressed log cannot be added to", path);
    }
    LogWriter writer(File::append(path));
    auto& file = writer.file_;
    const auto tail = file.readAt(file.size() - std::min<std::uint64_t>(file.size(), kTailBytes), kTailBytes);
    const auto unfinished = std::string_view(tail).substr(tail.rfind('\n') + 1);
    Record record;
    if (unfinished.starts_with("{\"") && unfinished.size() < tail.size() &&
        RecordDecoder().decode(unfinished, record)) {
        file.truncate(file.size() - unfinished.size());
    } else if (!unfinished.empty()) {
        file.write("\n");
    }
    return writer;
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
    if (buffer_.empty()) {
        return;
    }
    path().ends_with(".zst") ? file_.write(compress(buffer_, 3)) : file_.write(buffer_);
    bytes_ += buffer_.size();
    buffer_.clear();
}

} // namespace splitscope
