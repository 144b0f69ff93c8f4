#include "cli/commands.h"
#include "cli/scenario_options.h"
#include "split/cut_map.h"

namespace splitscope {
namespace {

constexpr int kMapRows = 7;

struct Options {
    ScenarioOptions scenario;
    std::string over;
};

/// Adds a row for each range to `table`, after `lead`.
Json listRanges(const std::vector<CutRange>& ranges, const std::vector<std::string>& lead, Table& table) {
    auto list = Json::array();
    for (const auto& [fromMbps, toMbps, split, name, bytes] : ranges) {
        auto& row = table.emplace_back(lead);
        row.insert(row.end(), {formatMbps(fromMbps), std::to_string(split), formatBytes(bytes), name});
        list.push_back(
            {{"from_mbps", fromMbps}, {"to_mbps", toMbps}, {"split", split}, {"name", name}, {"bytes", bytes}});
    }
    return list;
}

Report envelope(const Options& options) {
    const auto scenario = options.scenario.read().scenario;
    const auto model = costModelOf(scenario);
    requireAllowedCut(model);
    Report report;
    addModelRow(report, *scenario.profile);
    Table table{{"From", "Split", "Sent", "Fastest cut"}};
    if (options.over.empty()) {
        report.set("ranges", listRanges(cutRanges(*scenario.profile, model, scenario.link.rttMs), {}, table));
    } else {
        const bool isRtt = options.over == "rtt";
        table.front().insert(table.front().begin(), isRtt ? "Round trip" : "Edge speed");
        auto rows = Json::array();
        for (const auto& [value, ranges] :
             cutMap(scenario, isRtt ? MapAxis::RoundTrip : MapAxis::EdgeSpeed, kMapRows)) {
            const auto label = isRtt ? formatMs(value) : formatNumber(value) + "×";
            rows.push_back({{isRtt ? "rtt_ms" : "edge_speed", value}, {"ranges", listRanges(ranges, {label}, table)}});
        }
        report.set("map", std::move(rows));
    }
    report.addTable(table);
    report.set("exact", model.hasExactEnvelope());
    if (!model.hasExactEnvelope()) {
        report.addLine("This may not be exact: a cut across branches that was not searched could be faster.");
    }
    return report;
}

} // namespace

void addEnvelopeCommand(CLI::App& app) {
    Command command(app, "envelope", "Show which cut is fastest in which range of bandwidth");
    auto& options = command.options<Options>();
    command.choice("--over", options.over, {"edge-speed", "rtt"}, "Do so for a range of edge speeds or round trips");
    options.scenario.declare(command);
    command.run([&] { return envelope(options); });
}

} // namespace splitscope
