#pragma once

#include "cli/command.h"
#include "formats/trace_file.h"

namespace splitscope {

/// How to read a trace whose file leaves something open.
struct TraceOptions {
    static constexpr const char* kFileHelp = "A table with a time and a rate, or a Mahimahi, iperf3 or sabre file";

    TraceChoices choices;

    /// Declares all but the file.
    void declare(Command& command);
    /// A question becomes an InputError that names the option which answers it.
    [[nodiscard]] TraceFile read(const std::string& path) const;
};

} // namespace splitscope
