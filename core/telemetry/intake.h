#pragma once

#include "telemetry/record_decoder.h"
#include "telemetry/source.h"

namespace splitscope {

inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

/// Holds back the unfinished end of a stream of bytes, wherever its reads happen to end.
class LineCutter {
public:
    /// Replaces `lines` with those that `bytes` completes. One over the limit becomes a mark that LineBatch knows.
    void feed(std::string_view bytes, std::string& lines);
    /// The stream has ended, so what is left is a last line without a line end, or a torn one.
    void close(std::string& lines) { feed(unfinishedBytes_ > 0 ? "\n" : "", lines); }
    [[nodiscard]] std::uint64_t unfinishedBytes() const { return unfinishedBytes_; }

private:
    void keep(std::string_view bytes);

    std::string unfinished_;
    std::uint64_t unfinishedBytes_ = 0;
};

/// Whole lines and what they decode to. It keeps its buffers from one use to the next.
class LineBatch {
public:
    [[nodiscard]] std::string& text() { return text_; }
    void decode();
    /// Numbers the lines on from `lineNumber`, and moves that past them.
    void deliver(Sink& sink, std::size_t& lineNumber);

private:
    std::string text_;
    RecordDecoder decoder_;
    std::vector<DecodedLine> decoded_;
    std::size_t count_ = 0;
    std::size_t lines_ = 0;
};

/// Cuts one stream of bytes into lines and decodes them for a sink.
class Intake {
public:
    explicit Intake(Sink& sink) : sink_(sink) {}

    void feed(std::string_view bytes);
    void close();

private:
    Sink& sink_;
    LineCutter cutter_;
    LineBatch batch_;
    std::size_t lineNumber_ = 0;
};

/// Few enough to stay in the cache between decoding and storing.
inline constexpr std::size_t kBatchBytes = std::size_t{64} << 10;

} // namespace splitscope
