#include "cli/command.h"
#include "cli/commands.h"
#include "cli/log_options.h"
#include "telemetry/query/fleet.h"

namespace splitscope {
namespace {

struct Options {
    LogOptions logs;
    std::optional<double> atSeconds;
};

void addFleet(Report& report, const Snapshot& data, TimeUs time) {
    Table table{{"Gateway", "State", "Model", "Split", "Uplink", "p50", "p99"}};
    auto fleet = Json::array();
    for (const auto& [status, sparkline] : fleetAt(data, time)) {
        const auto model = status.profile ? status.profile->model : "";
        table.push_back({status.id.label(), healthName(status.health), model,
                         status.split ? splitName(status.profile.get(), *status.split) : "–",
                         formatMbps(status.uplinkMbps), formatMs(status.p50Ms), formatMs(status.p99Ms)});
        const auto notes = cautions(data.find(status.id), status, time);
        for (const auto& note : notes) {
            report.addLine(status.id.label() + ": " + note);
        }
        fleet.push_back(
            {{"gateway", status.id.gateway},
             {"stream", status.id.stream},
             {"state", healthName(status.health)},
             {"model", model},
             {"split", status.split == kEdgeOnly ? Json("edge") : (status.split ? Json(*status.split) : Json())},
             {"uplink_mbps", status.uplinkMbps},
             {"p50_ms", status.p50Ms},
             {"p99_ms", status.p99Ms},
             {"skew_s", toSeconds(status.skew)},
             {"cautions", notes}});
    }
    report.set("fleet", std::move(fleet));
    if (table.size() > 1) {
        report.addLine(
            fmt::format("At {:.1f} s, with percentiles over the minute before:", toSeconds(time - data.extent.start)));
        report.addTable(table);
    }
}

Report inspect(const Options& options) {
    const auto state = options.logs.read();
    const auto& data = *state.data;
    Report report;
    report.addCount("records", data.totals.records, "Records");
    report.addCount("skipped", state.skipped.count, "Skipped lines");
    report.addCount("duplicates", data.totals.duplicates, "Duplicates");
    std::uint64_t missing = 0;
    for (const auto& gateway : data.gateways) {
        missing += gateway->missingRecords;
    }
    report.addCount("missing", missing, "Missing records");
    report.addCount("gateways", data.gateways.size(), "Gateways");
    report.add("simulated", data.simulated, "Simulated", data.simulated ? "yes" : "no");
    report.add("duration_s", toSeconds(data.extent.length()), "Duration",
               fmt::format("{:.1f} s", toSeconds(data.extent.length())));
    report.addCount("migrations", data.totals.migrations, "Migrations");
    report.addCount("frames", data.totals.frames, "Frames");
    report.addCount("dropped", data.totals.droppedFrames, "Dropped frames");
    report.addMs("mean_ms", data.totals.meanMs(), "Mean");
    report.addMs("max_ms", data.totals.maxMs, "Slowest");
    report.set("skipped_examples", state.skipped.examples);
    for (const auto& example : state.skipped.examples) {
        report.addLine("Skipped " + example);
    }
    if (!data.extent.empty()) {
        addFleet(report, data,
                 options.atSeconds ? data.extent.start + fromSeconds(*options.atSeconds) : data.extent.end);
    }
    return report;
}

} // namespace

void addInspectCommand(CLI::App& app) {
    Command command(app, "inspect", "Summarise logs");
    auto& options = command.options<Options>();
    options.logs.declarePaths(command);
    command.number("--at", options.atSeconds, 0, 1e11, "Show the fleet this many seconds in, not at the end");
    command.run([&] { return inspect(options); });
}

} // namespace splitscope
