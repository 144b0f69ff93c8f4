#include "cli/command.h"
#include "cli/commands.h"
#include "formats/trace_file.h"
#include "model/units.h"

namespace splitscope {

void addTraceCommand(CLI::App& app) {
    Command command(app, "trace", "Summarise a link trace");
    auto& path = command.options<std::string>();
    command.text("file", path, "A Mahimahi trace, or two columns of seconds and Mbps");
    command.require("file");
    command.run([&] {
        const auto trace = readTrace(path);
        const double seconds = trace.durationMs() / 1000;
        Report report;
        report.add("duration_s", seconds, "Duration", fmt::format("{:.3f} s", seconds));
        report.add("mean_mbps", trace.meanMbps(), "Mean", fmt::format("{:.3f} Mbps", trace.meanMbps()));
        return report;
    });
}

} // namespace splitscope
