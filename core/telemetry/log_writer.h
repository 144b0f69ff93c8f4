#pragma once

#include "model/file.h"

namespace splitscope {

/// Writes whole lines to a log. Lines reach the file when the buffer fills and on flush(), which the owner must call.
/// A name that ends in .zst gets a compressed frame each time. The file is locked while it is open.
class LogWriter {
public:
    LogWriter(const std::string& path, Overwrite overwrite) : LogWriter(File::create(path, overwrite)) {}

    /// Goes on where the log ends. A last line that a crash left torn is cut off, so that it can arrive again whole.
    [[nodiscard]] static LogWriter resume(const std::string& path);

    void add(std::string_view line);
    void flush();

    [[nodiscard]] std::uint64_t lines() const { return lines_; }
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
    [[nodiscard]] const std::string& path() const { return file_.path(); }

private:
    explicit LogWriter(File file);

    File file_;
    std::string buffer_;
    std::uint64_t lines_ = 0;
    std::uint64_t bytes_ = 0;
};

} // namespace splitscope
