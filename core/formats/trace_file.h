#pragma once

#include "model/error.h"
#include "model/trace.h"

#include <string>
#include <string_view>
#include <vector>

namespace splitscope {

/// What a person says about a trace. What is empty comes from the file.
struct TraceChoices {
    std::string column, timeColumn, unit, direction;
};

/// The file can be read in several ways. Set `choices.*choice` to one of the options and read it again.
class AmbiguousTrace : public InputError {
public:
    AmbiguousTrace(std::string_view cause, std::string TraceChoices::*open, std::string asked,
                   std::vector<std::string> answers);

    /// The same question, with `place` in front of its message.
    [[nodiscard]] AmbiguousTrace at(std::string_view place) const;
    /// The message without the question and its options.
    [[nodiscard]] const std::string& cause() const { return cause_; }

    std::string TraceChoices::*choice;
    std::string question;
    std::vector<std::string> options;

private:
    std::string cause_;
};

struct TraceFile {
    Trace trace;
    /// One line on what was read, and on anything that was left out or assumed.
    std::string description;
};

/// Mahimahi, a table with a time and a rate, sabre or iperf3, told apart by what the text holds.
[[nodiscard]] TraceFile traceFileFromText(std::string_view text, const TraceChoices& choices = {});
[[nodiscard]] Trace traceFromText(std::string_view text);

[[nodiscard]] TraceFile readTraceFile(const std::string& path, const TraceChoices& choices = {});

} // namespace splitscope
