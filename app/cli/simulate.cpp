#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "formats/trace_file.h"
#include "net/record_server.h"
#include "sim/simulated_fleet.h"
#include "telemetry/log_writer.h"
#include "telemetry/record_encoder.h"

namespace splitscope {
namespace {

constexpr double kDefaultSeconds = 600;

struct Options {
    ProfileOptions profile;
    GatewayOptions gateway;
    ForceOption force;
    std::vector<std::string> traces;
    std::int64_t gateways = 10;
    std::int64_t seed = 1;
    std::string listen;
    std::string logPath;
    std::optional<double> seconds;
};

std::vector<GatewaySpec> fleetOf(const Options& options) {
    const auto profile = options.profile.path.empty() ? nullptr : options.profile.read();
    std::vector<std::shared_ptr<const Trace>> traces;
    traces.reserve(options.traces.size());
    for (const auto& path : options.traces) {
        traces.push_back(std::make_shared<const Trace>(readTrace(path)));
    }
    auto fleet = sampleFleet(static_cast<std::size_t>(options.gateways));
    for (std::size_t index = 0; index < fleet.size(); ++index) {
        auto& spec = fleet[index];
        if (profile) {
            // The person's own model runs as it would in a replay, without the samples' codecs and frame rates.
            spec = {spec.name, profile, spec.trace, {}, {.traceOffsetMs = spec.pipeline.traceOffsetMs}};
        }
        spec.trace = traces.empty() ? spec.trace : traces[index % traces.size()];
        spec.policy = options.gateway.appliedTo(spec.policy);
        spec.pipeline = options.gateway.appliedTo(spec.pipeline);
    }
    return fleet;
}

/// Returns how long it ran.
TimeUs runInRealTime(EventLoop& loop, const RecordServer& server, std::optional<TimeUs> duration,
                     const std::function<void(TimeUs)>& advanceTo) {
    const TimeUs started = steadyClock();
    TimeUs elapsed = 0;
    loop.every(25 * kMillisecond, [&] {
        const TimeUs now = steadyClock() - started;
        duration = wasInterrupted() ? elapsed : duration;
        elapsed = std::min(now, duration.value_or(now));
        advanceTo(elapsed);
        if (elapsed == duration && (server.isDrained() || now > elapsed + 2 * kSecond)) {
            loop.stop();
        }
    });
    loop.run({});
    return elapsed;
}

Report simulate(const Options& options) {
    auto specs = fleetOf(options);
    EventLoop loop;
    std::optional<RecordServer> server;
    std::optional<LogWriter> log;
    if (!options.listen.empty()) {
        server.emplace(loop, Url::parse(options.listen));
    }
    if (!options.logPath.empty()) {
        log.emplace(options.logPath, options.force.overwrite);
    }
    const TimeUs duration = fromSeconds(options.seconds.value_or(kDefaultSeconds));
    std::uint64_t records = 0;
    SimulatedFleet fleet(std::move(specs), wallClock() - (server ? 0 : duration),
                         static_cast<std::uint64_t>(options.seed), [&](const Record& record) {
                             ++records;
                             const auto line = log || server ? encodeRecord(record) : std::string();
                             if (log) {
                                 log->add(line);
                             }
                             if (server) {
                                 server->publish(record, line);
                             }
                         });
    const auto advanceTo = [&](TimeUs elapsed) {
        fleet.advanceTo(elapsed);
        if (log) {
            log->flush();
        }
    };

    catchInterrupts();
    TimeUs elapsed = 0;
    if (server) {
        fmt::print(stderr, "Serving a simulated fleet on {}\n", server->url().text());
        elapsed = runInRealTime(loop, *server, options.seconds ? std::optional(duration) : std::nullopt, advanceTo);
    }
    while (!server && elapsed < duration && !wasInterrupted()) {
        elapsed = std::min(duration, elapsed + 10 * kSecond);
        advanceTo(elapsed);
    }
    Report report;
    report.addCount("gateways", static_cast<std::uint64_t>(options.gateways), "Simulated gateways");
    report.add("duration_s", toSeconds(elapsed), "Duration", fmt::format("{:.1f} s", toSeconds(elapsed)));
    report.addCount("records", records, "Records");
    return report;
}

} // namespace

void addSimulateCommand(CLI::App& app) {
    Command command(app, "simulate", "Run a modelled fleet into a log, or serve it live");
    auto& options = command.options<Options>();
    command.count("--gateways", options.gateways, 1, kMaxSimulatedGateways, "How many");
    command.text("--listen", options.listen, "Serve in real time on this loopback HOST:PORT");
    command.text("--log", options.logPath, "Write the records to this file");
    command.number("--duration", options.seconds, 0.05, 1e8, "Seconds to simulate [600, or no end while serving]");
    command.count("--seed", options.seed, 0, std::numeric_limits<std::int64_t>::max(), "For the modelled noise");
    options.profile.declare(command, "--profile");
    command.texts("--trace", options.traces, "A link trace; repeat it to give gateways different ones");
    options.force.declare(command);
    options.gateway.declare(command, "threshold, edge, cloud or fixed:K");
    command.run([&] { return simulate(options); });
}

} // namespace splitscope
