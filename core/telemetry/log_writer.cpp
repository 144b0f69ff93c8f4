#include "telemetry/log_writer.h"

namespace splitscope {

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
