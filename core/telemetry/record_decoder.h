#pragma once

#include "telemetry/record.h"

namespace splitscope {

/// Turns lines into records. It keeps its buffers between lines, so use one for each thread.
class RecordDecoder {
public:
    RecordDecoder();
    ~RecordDecoder();

    /// Fills a fresh `record` and returns nothing, or returns why the line is not a record.
    [[nodiscard]] std::optional<std::string> decode(std::string_view line, Record& record);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

} // namespace splitscope
