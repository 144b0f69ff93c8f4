#include "cli/commands.h"
#include "cli/log_options.h"
#include "formats/export.h"
#include "telemetry/query/alerts.h"
#include "telemetry/query/explanation.h"

namespace splitscope {
namespace {

void addComparison(Report& report, const std::vector<Comparison>& rows, const char* a, const char* b) {
    Table table{{"", a, b, "change"}};
    std::array<Json, 2> sides;
    for (const auto& row : rows) {
        table.push_back({row.label, row.format(row.a), row.format(row.b), row.change()});
        sides[0][row.key] = row.a;
        sides[1][row.key] = row.b;
    }
    report.addTable(table);
    report.set(a, sides[0]);
    report.set(b, sides[1]);
}

void addSimulatedFlag(Report& report, bool simulated) {
    report.set("simulated", simulated);
    if (simulated) {
        report.addLine("These figures are simulated.");
    }
}

Report explainRange(const LogOptions& options) {
    const auto state = options.read();
    const auto explanation = explain(*state.data, options.theStreamIn(state), options.range(state));
    Report report;
    addSimulatedFlag(report, explanation.during.simulated);
    for (const auto& sentence : explanation.sentences()) {
        report.addLine(sentence);
    }
    Json slowdown{{"total", explanation.slowdownMs()}};
    for (std::size_t part = 0; part < kPartNames.size(); ++part) {
        slowdown[kPartNames[part]] = explanation.slowdownMs(part);
    }
    report.set("slowdown_ms", slowdown);
    report.set("saving_ms", explanation.savingMs);
    if (const auto& frame = explanation.slowest) {
        const auto& server = frame->server;
        report.set("slowest", {{"t", toSeconds(frame->time)},
                               {"total_ms", frame->totalMs},
                               {"chip", server ? Json(server->chip) : Json()},
                               {"instance", server ? Json(server->name) : Json()}});
        report.addLine(fmt::format("The slowest frame came at {}{}.", isoTime(frame->time),
                                   server ? fmt::format(", and {} / {} served it", server->chip, server->name) : ""));
    }
    addComparison(report, compare(explanation.usual, explanation.during), "usual", "range");
    return report;
}

Report listAlerts(const LogOptions& options) {
    constexpr std::size_t kMostOfATrack = 10'000;
    const auto state = options.read();
    const auto only = options.streamIn(state);
    Table table{{"From", "For", "Gateway", "State", "Alert"}};
    auto alerts = Json::array();
    for (const auto& row : alertsIn(*state.data, options.range(state), kMostOfATrack)) {
        if (only && only->gateway != row.gateway) {
            continue;
        }
        const auto& alert = row.alert;
        table.push_back({isoTime(alert.start),
                         formatDuration(toSeconds(std::min(alert.end, state.extent.end) - alert.start)), row.gateway,
                         alertStateName(row.state), row.text()});
        alerts.push_back({{"gateway", row.gateway},
                          {"kind", kAlertKindNames.at(static_cast<std::size_t>(row.kind))},
                          {"subject", row.subject},
                          {"state", alertStateName(row.state)},
                          {"start", toSeconds(alert.start)},
                          {"raised", toSeconds(alert.raised)},
                          {"end", alert.end == Alert::kOpen ? kMissing : toSeconds(alert.end)},
                          {"worst", alert.worst}});
    }
    Report report;
    addSimulatedFlag(report, state.data->simulated);
    table.size() > 1 ? report.addTable(table) : report.addLine("No alerts.");
    report.set("alerts", std::move(alerts));
    return report;
}

Report compareRuns(const LogOptions& options) {
    if (options.paths.size() != 2) {
        throw InputError("give two logs");
    }
    std::array<Figures, 2> runs;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        auto one = options;
        one.paths = {options.paths[index]};
        const auto state = one.read();
        runs[index] = figuresOf(*state.data, one.streamIn(state), one.range(state));
    }
    Report report;
    addSimulatedFlag(report, runs[0].simulated || runs[1].simulated);
    addComparison(report, compare(runs[0], runs[1]), "a", "b");
    return report;
}

void addLogCommand(CLI::App& app, const char* name, const char* help, Report (*work)(const LogOptions&)) {
    Command command(app, name, help);
    auto& options = command.options<LogOptions>();
    options.declarePaths(command);
    options.declareGateway(command);
    options.declareRange(command);
    if (work == listAlerts) {
        command.settings<AlertRules>(options.alertRules, "Alert rules");
    }
    command.run([&options, work] { return work(options); });
}

} // namespace

void addDiagnosisCommands(CLI::App& app) {
    addLogCommand(app, "alerts", "List a log's alerts", listAlerts);
    addLogCommand(app, "explain", "Say whether the edge, the link or the cloud slowed a range down", explainRange);
    addLogCommand(app, "compare", "Set two runs side by side", compareRuns);
}

} // namespace splitscope
