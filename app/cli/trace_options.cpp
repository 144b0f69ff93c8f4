#include "cli/trace_options.h"

#include <fmt/format.h>

#include <array>

namespace splitscope {
namespace {

struct Option {
    const char* name;
    std::string TraceChoices::*choice;
    const char* help;
};

constexpr auto kOptions = std::to_array<Option>({
    {"--column", &TraceChoices::column, "The trace's column of rates, by name or number"},
    {"--time-column", &TraceChoices::timeColumn, "The trace's column of times; \"NAME (ms)\" gives its unit too"},
    {"--unit", &TraceChoices::unit, "The unit of the trace's rates, such as Mbps, kbps or MB/s"},
    {"--direction", &TraceChoices::direction, "uplink or downlink, where the trace holds both"},
});

} // namespace

void TraceOptions::declare(Command& command) {
    for (const auto& option : kOptions) {
        command.text(option.name, choices.*option.choice, option.help);
    }
}

TraceFile TraceOptions::read(const std::string& path) const {
    try {
        return readTraceFile(path, choices);
    } catch (const AmbiguousTrace& open) {
        throw InputError("{}; give {} with \"{}\"", open.cause(),
                         std::ranges::find(kOptions, open.choice, &Option::choice)->name,
                         fmt::to_string(fmt::join(open.options, "\" or \"")));
    }
}

} // namespace splitscope
