#include "formats/export.h"

#include "cli/commands.h"
#include "cli/log_options.h"
#include "cli/shared_options.h"
#include "model/text.h"

namespace splitscope {
namespace {

struct Options {
    LogOptions logs;
    ForceOption force;
    std::string output;
};

Report runExport(const Options& options) {
    const auto state = options.logs.read();
    const bool isReport = keyword(options.output).ends_with("html");
    auto paths = options.logs.paths;
    std::ranges::sort(paths);
    const auto count = exportRange({paths, state.data, options.logs.range(state),
                                    isReport ? options.logs.theStreamIn(state) : options.logs.streamIn(state),
                                    options.output, options.force.overwrite});
    Report report;
    report.add("output", options.output, "Written to", options.output);
    if (!isReport) {
        report.addCount("lines", count, "Lines");
    }
    return report;
}

} // namespace

void addExportCommand(CLI::App& app) {
    Command command(app, "export", "Save a range as a log, a CSV of frames or an incident report");
    auto& options = command.options<Options>();
    options.logs.declarePaths(command);
    command.text("--output", options.output, "A name that ends in .jsonl, .jsonl.zst, .csv or .html");
    command.require("--output");
    options.logs.declareGateway(command);
    options.logs.declareRange(command);
    options.force.declare(command);
    command.run([&] { return runExport(options); });
}

} // namespace splitscope
