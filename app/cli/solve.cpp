#include "cli/commands.h"
#include "cli/scenario_options.h"

namespace splitscope {
namespace {

struct Options {
    ScenarioOptions scenario;
    ForceOption force;
    std::optional<double> mbps;
    std::optional<double> jitterMs;
    std::string objective;
    std::string savePath;
    std::string otherPath;
    bool all = false;
    bool pareto = false;
};

void addEverySplit(Report& report, const SplitCurve& curve) {
    Table table{{"Split", "Cut", "Sent", "Edge", "Transfer", "Cloud", "Total", ""}};
    auto splits = Json::array();
    for (std::size_t split = 0; split < curve.cuts.size(); ++split) {
        const auto& cut = curve.cuts[split];
        const auto& latency = curve.latencies[split];
        const auto note = cut.allowed() ? "" : "ruled out by " + cut.broken.text();
        table.push_back({std::to_string(split), cutName(*curve.profile, cut), formatBytes(cut.uploadBytes),
                         formatMs(latency.edgeMs), formatMs(latency.transferMs), formatMs(latency.cloudMs),
                         formatMs(latency.totalMs()),
                         cut == curve.best().cut && curve.solution.feasible() ? "best" : note});
        splits.push_back({{"split", split},
                          {"bytes", cut.uploadBytes},
                          {"total_ms", latency.totalMs()},
                          {"allowed", cut.allowed()}});
    }
    report.addTable(table);
    report.set("splits", std::move(splits));
}

void addFront(Report& report, const Profile& profile, const std::vector<Candidate>& front) {
    Table table{{"Pareto front", "Latency", "Frames a second", "Energy", "Sent"}};
    auto cuts = Json::array();
    for (const auto& [cut, latency, framesPerSecond, energyMj] : front) {
        table.push_back({cutName(profile, cut), formatMs(latency.totalMs()), formatNumber(framesPerSecond),
                         formatMj(energyMj), formatBytes(cut.uploadBytes)});
        cuts.push_back({{"split", cut.split},
                        {"name", cutName(profile, cut)},
                        {"total_ms", latency.totalMs()},
                        {"frames_per_second", framesPerSecond},
                        {"energy_mj", energyMj},
                        {"bytes", cut.uploadBytes}});
    }
    report.addTable(table);
    report.set("pareto", std::move(cuts));
}

void addBest(Report& report, const Profile& profile, const Candidate& best) {
    const auto& [cut, latency, framesPerSecond, energyMj] = best;
    report.add("split", cut.split, "Split", fmt::format("{} ({})", cut.split, cutName(profile, cut)));
    report.addMs("total_ms", latency.totalMs(), "Total");
    report.addMs("edge_ms", latency.edgeMs, "  edge");
    report.addMs("transfer_ms", latency.transferMs, "  transfer");
    report.addMs("cloud_ms", latency.cloudMs, "  cloud");
    report.addMs("worst_ms", latency.worstMs(), "Worst case");
    report.add("bytes", cut.uploadBytes, "Sent", formatBytes(cut.uploadBytes));
    report.add("frames_per_second", framesPerSecond, "Frames a second", formatNumber(framesPerSecond));
    report.add("energy_mj", energyMj, "Edge energy", formatMj(energyMj));
    report.add("edge_memory_bytes", cut.edgeMemoryBytes, "Edge memory", formatBytes(cut.edgeMemoryBytes));
    auto edgeLayers = Json::array();
    for (std::size_t layer = 0; layer < profile.layers.size(); ++layer) {
        if (cut.runsOnEdge(layer)) {
            edgeLayers.push_back(profile.layers[layer].name);
        }
    }
    auto crossing = Json::array();
    for (const auto tensor : crossingTensors(profile, cut)) {
        crossing.push_back(profile.tensors[tensor].name);
    }
    report.set("edge_layers", std::move(edgeLayers));
    report.set("crossing", std::move(crossing));
    report.set("codec", codecName(cut.codec));
    report.set("error", cut.error);
    report.set("layer_order", cut.acrossBranches.empty());
}

void addContrast(Report& report, const SplitCurve& curve, const std::string& path) {
    const auto scenario = ProfileOptions{path}.readScenario().scenario;
    if (isMissing(scenario.link.mbps)) {
        throw InputError("{}: it states no bandwidth; --compare takes a scenario from --save", path);
    }
    const auto other = splitCurve(scenario);
    report.addLine(fmt::format("Beside {}.", contrast(curve, other)));
    report.set("compared", {{"verdict", verdict(other)},
                            {"total_ms", other.solution.feasible() ? other.best().latency.totalMs() : kMissing}});
}

Report runSolve(const Options& options) {
    auto saved = options.scenario.read();
    auto& scenario = saved.scenario;
    scenario.link.mbps = options.mbps.value_or(scenario.link.mbps);
    scenario.jitterMs = options.jitterMs.value_or(scenario.jitterMs);
    scenario.objective = options.objective.empty() ? scenario.objective : objectiveNamed(options.objective);
    if (isMissing(scenario.link.mbps)) {
        throw InputError("--bandwidth is required (see --help)");
    }
    const auto model = costModelOf(scenario);
    const auto curve = splitCurve(scenario, model);
    const auto& solution = curve.solution;

    Report report;
    addModelRow(report, *scenario.profile);
    if (solution.feasible()) {
        addBest(report, *scenario.profile, solution.best);
        report.addLine(verdict(curve));
    } else {
        report.fail(solution.obstacle);
    }
    report.set("feasible", solution.feasible());
    report.set("binding", solution.binding.names());
    report.set("exact", solution.exact);
    report.set("verdict", verdict(curve));
    auto notes = advice(scenario, solution);
    if (options.pareto && solution.exact && model.coverage() != Coverage::EveryCut) {
        notes.emplace_back("The front may not be exact: it is of the cuts in layer order and those on the envelope.");
    }
    report.set("advice", notes);
    for (const auto& note : notes) {
        report.addLine(note);
    }
    if (!options.otherPath.empty()) {
        addContrast(report, curve, options.otherPath);
    }
    if (options.pareto) {
        addFront(report, *scenario.profile, paretoFront(model, scenario.link));
    }
    if (options.all) {
        addEverySplit(report, curve);
    }
    if (!options.savePath.empty()) {
        saveScenario(saved, options.savePath, options.force.overwrite);
    }
    return report;
}

} // namespace

void addSolveCommand(CLI::App& app) {
    Command command(app, "solve", "Find the best cut on one link");
    auto& options = command.options<Options>();
    command.number("--bandwidth", options.mbps, 0, 1e7, "Uplink in Mbps; needed unless a scenario states it");
    command.number("--jitter", options.jitterMs, 0, 1e6, "How much the round trip varies, in ms");
    command.text("--objective", options.objective, "latency (the default), throughput, energy or bytes");
    command.flag("--pareto", options.pareto, "List the cuts that no other beats by every objective");
    command.flag("--all", options.all, "List every split in layer order");
    command.text("--save", options.savePath, "Save the scenario, for the console or another command");
    command.text("--compare", options.otherPath, "Set the answer beside that of a saved scenario");
    options.force.declare(command);
    options.scenario.declare(command);
    command.run([&] { return runSolve(options); });
}

} // namespace splitscope
