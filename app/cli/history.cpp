#include "cli/commands.h"
#include "cli/log_options.h"
#include "cli/shared_options.h"
#include "cli/trace_options.h"
#include "split/tuning.h"
#include "telemetry/query/rerun.h"

namespace splitscope {
namespace {

struct Options {
    LogOptions log;
    ProfileOptions profile;
    GatewayOptions gateway;
    TraceOptions traceOptions;
    ForceOption force;
    std::string trace;
    std::string savePath;
    double searchPercent = kUsualSearchPercent;

    void declare(Command& command, const char* policyHelp) {
        log.declareGateway(command);
        log.declareRange(command);
        profile.declare(command, "--profile");
        profile.declarePrivacy(command);
        gateway.declare(command, policyHelp);
    }

    /// A scenario brings its policy; a bare profile leaves the gateway's.
    [[nodiscard]] LinkHistory appliedTo(LinkHistory history) const {
        if (!profile.path.empty()) {
            const auto saved = profile.readScenario();
            history.profile = profileOf(saved.scenario);
            if (!isMissing(saved.scenario.link.rttMs)) {
                history.policy = saved.policy;
                history.pipeline.switchMs = saved.switchMs;
            }
        } else if (!history.profile) {
            throw InputError("there is no profile to replay; give one with --profile");
        } else {
            history.profile = profileOf(
                {.profile = history.profile, .inputBytes = profile.inputBytes, .keepLocal = profile.keepLocal});
        }
        history.policy = gateway.appliedTo(history.policy);
        const double sampleMs = history.pipeline.sampleMs();
        history.pipeline = gateway.appliedTo(history.pipeline);
        if (trace.empty()) {
            history.pipeline.sampleEvery(sampleMs);
        }
        return history;
    }
};

void addSides(Report& report, const std::array<const char*, 2>& keys, const std::array<std::string, 3>& titles,
              const RunScore& a, const RunScore& b) {
    Table table{{titles[0], titles[1], titles[2], "Change"}};
    std::array<Json, 2> sides;
    for (const auto& row : compare(a, b)) {
        table.push_back({row.label, row.format(row.a), row.format(row.b), row.change()});
        sides[0][row.key] = row.a;
        sides[1][row.key] = row.b;
    }
    report.addTable(table);
    report.set(keys[0], std::move(sides[0]));
    report.set(keys[1], std::move(sides[1]));
}

void addSetUp(Report& report, const LinkHistory& history) {
    addModelRow(report, *history.profile);
    const double seconds = history.trace->durationMs() / 1000;
    report.add("duration_s", seconds, "Link",
               fmt::format("{}, at {} on average", formatDuration(seconds), formatMbps(history.trace->meanMbps())));
    report.addMs("period_ms", history.pipeline.periodMs, "A frame every");
    report.addMs("rtt_ms", history.pipeline.rttMs, "Round trip");
    report.add("resumes", history.pipeline.canResume, "Can resume a frame", history.pipeline.canResume ? "yes" : "no");
}

Report runRerun(const Options& options) {
    const auto state = options.log.read();
    const auto view = state.data->find(options.log.theStreamIn(state));
    const auto history = options.appliedTo(linkHistory(view, options.log.range(state)));
    const auto replayed = rerun(*history.profile, history.policy, *history.trace, history.pipeline, 1);
    Report report;
    addSetUp(report, history);
    report.set("policy", history.policy.name);
    addSides(
        report, {"recorded", "replayed"},
        {"", view.gateway->hello().simulated ? "Recorded (simulated)" : "Recorded", "Simulated " + history.policy.name},
        recordedRun(view, history.range(), history.policy.cost.deadlineMs, 1).score, replayed.score);
    return report;
}

LinkHistory historyToTune(const Options& options) {
    if (options.log.paths.empty() == options.trace.empty()) {
        throw InputError("give either logs, or --profile and --trace");
    }
    if (!options.trace.empty()) {
        return {std::make_shared<const Trace>(options.traceOptions.read(options.trace).trace)};
    }
    const auto state = options.log.read();
    return linkHistory(state.data->find(options.log.theStreamIn(state)), options.log.range(state));
}

Report runTune(const Options& options) {
    const auto history = options.appliedTo(historyToTune(options));
    const auto model = replayModelOf(*history.profile, history.policy.cost, history.pipeline);
    const auto tuning = tune(model, *history.trace, history.pipeline, history.policy, options.searchPercent);
    Report report;
    addSetUp(report, history);
    report.addCount("tried", tuning.tried, "Settings tried");
    report.set("policy", tuning.tuned.name);
    report.set("settings", tuning.changes);
    report.set("gain_percent", tuning.gainPercent());
    report.set("worth_applying", tuning.isWorthApplying());
    report.addLine(tuning.verdict());
    if (tuning.isWorthApplying()) {
        auto words = tuning.tuned.name;
        for (const auto& [key, value] : tuning.changes) {
            words += fmt::format(" {} {}", Command::optionFor(key), value);
        }
        report.addLine(fmt::format("To apply it: splitctl control policy {} --connect URL --gateway NAME", words));
    }
    addSides(report, {"before", "after"}, {"Held out, simulated", "Before", "After"}, tuning.heldOut[0],
             tuning.heldOut[1]);
    if (!options.savePath.empty()) {
        const auto& policy = tuning.isWorthApplying() ? tuning.tuned : history.policy;
        saveScenario({{.profile = history.profile,
                       .settings = model.settings(),
                       .link = {history.trace->meanMbps(), history.pipeline.rttMs},
                       .search = CutSearch::LayerOrder},
                      policy,
                      history.pipeline.switchMs},
                     options.savePath, options.force.overwrite);
    }
    return report;
}

} // namespace

void addHistoryCommands(CLI::App& app) {
    Command rerunning(app, "rerun", "Replay a log's link under another policy, beside what really happened");
    auto& rerunOptions = rerunning.options<Options>();
    rerunOptions.log.declarePaths(rerunning);
    rerunOptions.declare(rerunning, "adaptive, threshold, edge, cloud, fixed:K, static or oracle [the gateway's]");
    rerunning.run([&] { return runRerun(rerunOptions); });

    Command tuning(app, "tune", "Search the policies' settings on one part of a history, and score them on the rest");
    auto& options = tuning.options<Options>();
    tuning.texts("log", options.log.paths, "One or more logs");
    tuning.text("--trace", options.trace, "A link trace, in place of logs");
    options.traceOptions.declare(tuning);
    tuning.number("--search-percent", options.searchPercent, 1, 99, "How much of the history the search sees");
    tuning.text("--save", options.savePath, "Save the result as a scenario");
    options.force.declare(tuning);
    options.declare(tuning, "The policy to beat [the gateway's, or adaptive]");
    tuning.run([&] { return runTune(options); });
}

} // namespace splitscope
