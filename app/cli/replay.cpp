#include "split/replay.h"

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/trace_options.h"
#include "sim/pipeline_reporter.h"
#include "telemetry/log_writer.h"
#include "telemetry/record_encoder.h"

#include <filesystem>

namespace splitscope {
namespace {

struct Options {
    ProfileOptions profile;
    GatewayOptions gateway;
    ForceOption force;
    TraceOptions traceOptions;
    std::string trace;
    std::string load = "camera";
    std::string framesPath;
    std::string logPath;
};

void writeFrames(LogWriter& csv, const std::vector<FrameResult>& frames) {
    csv.add("t_ms,split,fallback_ms,latency_ms");
    for (const auto& frame : frames) {
        csv.add(fmt::format("{},{},{},{}", frame.arrivalMs, frame.plan.split,
                            frame.fallbackMs ? fmt::format("{}", *frame.fallbackMs) : "", frame.latencyMs));
    }
    csv.flush();
}

Report runReplay(const Options& options) {
    const auto saved = options.profile.readScenario();
    const auto profile = profileOf(saved.scenario);
    const auto [trace, description] = options.traceOptions.read(options.trace);
    const auto policy = options.gateway.appliedTo(saved.policy);
    const auto pipeline = options.gateway.appliedTo(
        PipelineSettings{.load = options.load == "camera" ? Load::Camera : Load::Isolated,
                         .rttMs = valueOr(saved.scenario.link.rttMs, PipelineSettings().rttMs),
                         .switchMs = saved.switchMs});
    // Made before any file is, so that a mistyped policy cannot cost the output of an earlier run.
    const auto model = replayModelOf(*profile, policy.cost, pipeline);
    const auto chosen = makeReplayPolicy(policy, model, trace, pipeline);

    std::optional<LogWriter> csv;
    std::optional<LogWriter> log;
    std::optional<PipelineReporter> reporter;
    if (!options.framesPath.empty()) {
        csv.emplace(options.framesPath, options.force.overwrite);
    }
    if (!options.logPath.empty()) {
        log.emplace(options.logPath, options.force.overwrite);
        const TimeUs start = (wallClock() - fromMs(trace.durationMs())) / kSecond * kSecond;
        reporter.emplace(std::filesystem::path(options.trace).stem(), start,
                         [&](const Record& record) { log->add(encodeRecord(record)); });
        reporter->introduce(policy.with(valuesOf(model.settings())), profile);
    }
    PipelineObserver* const logger = reporter ? &*reporter : nullptr;
    FrameList frames(logger);
    const auto result = replay(model, trace, *chosen, pipeline, {csv ? &frames : logger});
    if (log) {
        log->flush();
    }
    if (csv) {
        writeFrames(*csv, std::move(frames).sorted());
    }

    Report report;
    addModelRow(report, *profile);
    report.add("trace", description, "Trace", description);
    report.add("policy", policy.name, "Policy", fmt::format("{}, simulated under {} load", policy.name, options.load));
    report.addCount("frames", result.answered, "Frames");
    report.addCount("dropped", result.dropped, "Dropped");
    report.addMs("mean_ms", result.meanMs, "Mean");
    report.addMs("p99_ms", result.p99Ms, "p99");
    report.addCount("migrations", result.migrations, "Migrations");
    report.addMs("edge_busy_ms", result.edgeBusyMs, "Edge compute a frame");
    report.addMs("wait_ms", result.waitMs, "Wait for an answer");
    report.add("deadline_misses", result.deadlineMisses, "Deadline misses", formatNumber(result.deadlineMisses));
    report.add("sent_bytes", result.sentBytes, "Data used", formatBytes(result.sentBytes));
    report.add("wasted_bytes", result.wastedBytes, "  on frames that the edge won",
               fmt::format("{} ({})", formatBytes(result.wastedBytes), formatPercent(100 * result.wastedShare())));
    if (policy.name != "threshold" && policy.threshold != ThresholdSettings()) {
        report.addLine("The threshold policy's settings had no effect; add --policy threshold to use them.");
    }
    if (trace.carriesNothing()) {
        report.addLine("The trace carries nothing, so every frame ran on the edge.");
    }
    return report;
}

} // namespace

void addReplayCommand(CLI::App& app) {
    Command command(app, "replay", "Run a policy over a link trace");
    auto& options = command.options<Options>();
    options.profile.declare(command, "profile");
    command.text("trace", options.trace, TraceOptions::kFileHelp);
    command.require("profile");
    command.require("trace");
    command.choice("--load", options.load, {"camera", "isolated"}, "Whether frames wait for each other");
    command.text("--frames", options.framesPath, "Write each frame to this CSV file");
    command.text("--log", options.logPath, "Write a log that the console opens");
    options.traceOptions.declare(command);
    options.profile.declarePrivacy(command);
    options.force.declare(command);
    options.gateway.declare(command, "adaptive (the default), threshold, edge, cloud, fixed:K, static or oracle");
    command.run([&] { return runReplay(options); });
}

} // namespace splitscope
