#include "cli/command.h"
#include "cli/commands.h"
#include "cli/trace_options.h"
#include "model/units.h"

namespace splitscope {

void addTraceCommand(CLI::App& app) {
    Command command(app, "trace", "Summarise a link trace");
    auto& path = command.options<std::string>();
    auto& options = command.options<TraceOptions>();
    command.text("file", path, TraceOptions::kFileHelp);
    command.require("file");
    options.declare(command);
    command.run([&] {
        const auto [trace, description] = options.read(path);
        const double seconds = trace.durationMs() / 1000;
        Report report;
        report.add("description", description, "Read as", description);
        report.add("duration_s", seconds, "Duration", fmt::format("{:.3f} s", seconds));
        report.add("mean_mbps", trace.meanMbps(), "Mean", fmt::format("{:.3f} Mbps", trace.meanMbps()));
        return report;
    });
}

} // namespace splitscope
