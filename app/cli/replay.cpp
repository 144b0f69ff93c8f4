#include "split/replay.h"

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "formats/trace_file.h"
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
    const auto profile = options.profile.read();
    const auto trace = readTrace(options.trace);
    const auto policy = options.gateway.appliedTo(PolicySpec());
    const auto pipeline =
        options.gateway.appliedTo(PipelineSettings{.load = options.load == "camera" ? Load::Camera : Load::Isolated});
    // Made before any file is, so that a mistyped policy cannot cost the output of an earlier run.
    const CostModel model(*profile, policy.cost);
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
        reporter->introduce(policy, profile);
    }
    const auto result = replay(model, trace, *chosen, pipeline, reporter ? &*reporter : nullptr);
    if (log) {
        log->flush();
    }
    if (csv) {
        writeFrames(*csv, result.frames);
    }

    Report report;
    addModelRow(report, *profile);
    report.add("policy", policy.name, "Policy", fmt::format("{}, simulated under {} load", policy.name, options.load));
    report.addCount("frames", result.frames.size(), "Frames");
    report.addCount("dropped", result.dropped, "Dropped");
    report.addMs("mean_ms", result.meanMs, "Mean");
    report.addMs("p99_ms", result.p99Ms, "p99");
    report.addCount("migrations", result.migrations, "Migrations");
    report.addMs("edge_busy_ms", result.edgeBusyMs, "Edge compute a frame");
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
    command.text("trace", options.trace, "A Mahimahi trace, or two columns of seconds and Mbps");
    command.require("profile");
    command.require("trace");
    command.choice("--load", options.load, {"camera", "isolated"}, "Whether frames wait for each other");
    command.text("--frames", options.framesPath, "Write each frame to this CSV file");
    command.text("--log", options.logPath, "Write a log that the console opens");
    options.force.declare(command);
    options.gateway.declare(command, "threshold, edge, cloud, fixed:K, static or oracle");
    command.run([&] { return runReplay(options); });
}

} // namespace splitscope
