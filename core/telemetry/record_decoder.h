#pragma once

#include "telemetry/record.h"

namespace splitscope {

/// Turns lines into records. It keeps its buffers between lines, so use one for each thread.
class RecordDecoder {
public:
    RecordDecoder();
    ~RecordDecoder();

    static constexpr std::size_t kPaddingBytes = 64;

    /// Fills `record` and returns nothing, or returns why the line is not a record. A line that `isPadded`, with
    /// kPaddingBytes of anything after it, need not be copied.
    [[nodiscard]] std::optional<std::string> decode(std::string_view line, Record& record, bool isPadded = false);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

} // namespace splitscope
