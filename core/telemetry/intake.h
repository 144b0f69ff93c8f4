#pragma once

#include "telemetry/record_decoder.h"
#include "telemetry/source.h"

namespace splitscope {

inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 20;

/// Cuts one stream of bytes into lines, wherever its reads happen to end, and decodes them for a sink.
class Intake {
public:
    explicit Intake(Sink& sink) : sink_(sink) {}

    void feed(std::string_view bytes);
    /// The stream has ended, so what is left is a last line without a line end, or a torn one.
    void close();

private:
    void keepUnfinished(std::string_view bytes);
    void finishUnfinished();
    void decode(std::string_view line);
    void deliver();

    Sink& sink_;
    RecordDecoder decoder_;
    std::vector<DecodedLine> batch_;
    std::string unfinished_;
    bool overlong_ = false;
    std::size_t lineNumber_ = 0;
};

} // namespace splitscope
