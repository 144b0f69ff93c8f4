#include "cli/commands.h"
#include "cli/shared_options.h"

namespace splitscope {
namespace {

struct Options {
    ProfileOptions profile;
    SettingValues settings;
    std::optional<double> mbps;
    double rttMs = 0;
    double jitterMs = 0;
    bool all = false;
};

void addEverySplit(Report& report, const SplitCurve& curve) {
    Table table{{"Split", "Cut", "Sent", "Edge", "Transfer", "Cloud", "Total", ""}};
    auto splits = Json::array();
    for (std::size_t split = 0; split < curve.cuts.size(); ++split) {
        const auto& cut = curve.cuts[split];
        const auto& latency = curve.latencies[split];
        const auto* const note = cut.allowed ? "" : "ruled out";
        table.push_back({std::to_string(split), splitName(curve.profile.get(), split), formatBytes(cut.uploadBytes),
                         formatMs(latency.edgeMs), formatMs(latency.transferMs), formatMs(latency.cloudMs),
                         formatMs(latency.totalMs()), split == curve.best ? "best" : note});
        splits.push_back(
            {{"split", split}, {"bytes", cut.uploadBytes}, {"total_ms", latency.totalMs()}, {"allowed", cut.allowed}});
    }
    report.addTable(table);
    report.set("splits", std::move(splits));
}

Report solve(const Options& options) {
    const Scenario scenario{options.profile.read(),
                            withValues(CostSettings(), options.settings),
                            {*options.mbps, options.rttMs},
                            options.jitterMs};
    const auto& profile = *scenario.profile;
    const auto curve = splitCurve(scenario);
    const auto& best = curve.latencies[curve.best];

    Report report;
    addModelRow(report, profile);
    report.add("split", curve.best, "Split", fmt::format("{} ({})", curve.best, splitName(&profile, curve.best)));
    report.addMs("total_ms", best.totalMs(), "Total");
    report.addMs("edge_ms", best.edgeMs, "  edge");
    report.addMs("transfer_ms", best.transferMs, "  transfer");
    report.addMs("cloud_ms", best.cloudMs, "  cloud");
    report.addMs("worst_ms", best.worstMs(), "Worst case");
    report.add("bytes", curve.cuts[curve.best].uploadBytes, "Sent", formatBytes(curve.cuts[curve.best].uploadBytes));
    auto edgeLayers = Json::array();
    for (std::size_t layer = 0; layer < curve.best; ++layer) {
        edgeLayers.push_back(profile.layers[layer].name);
    }
    report.set("edge_layers", std::move(edgeLayers));
    report.set("verdict", verdict(curve));
    report.addLine(verdict(curve));
    report.set("advice", advice(scenario));
    for (const auto& note : advice(scenario)) {
        report.addLine(note);
    }
    if (options.all) {
        addEverySplit(report, curve);
    }
    return report;
}

} // namespace

void addSolveCommand(CLI::App& app) {
    Command command(app, "solve", "Find the fastest split on one link");
    auto& options = command.options<Options>();
    options.profile.declare(command, "profile");
    command.require("profile");
    command.number("--bandwidth", options.mbps, 0, 1e7, "Uplink in Mbps");
    command.require("--bandwidth");
    command.number("--rtt", options.rttMs, 0, 1e6, "Round trip in ms");
    command.number("--jitter", options.jitterMs, 0, 1e6, "How much the round trip varies, in ms");
    command.flag("--all", options.all, "List every split");
    command.settings<CostSettings>(options.settings, "Cost model");
    command.run([&] { return solve(options); });
}

} // namespace splitscope
