#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "cli/trace_options.h"
#include "gateway/uplink.h"
#include "net/hub.h"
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
    TraceOptions traceOptions;
    std::vector<std::string> traces;
    std::int64_t gateways = 10;
    std::int64_t seed = 1;
    std::string listen;
    std::string to;
    std::string credentials;
    std::string logPath;
    std::optional<double> seconds;
};

std::vector<GatewaySpec> fleetOf(const Options& options) {
    const auto saved = options.profile.path.empty() ? SavedScenario() : options.profile.readScenario();
    const auto profile = saved.scenario.profile ? profileOf(saved.scenario) : nullptr;
    if (!profile && !options.profile.keepLocal.empty()) {
        throw InputError("--keep-local names layers of the model in --profile");
    }
    std::vector<std::shared_ptr<const Trace>> traces;
    traces.reserve(options.traces.size());
    for (const auto& path : options.traces) {
        traces.push_back(std::make_shared<const Trace>(options.traceOptions.read(path).trace));
    }
    auto fleet = sampleFleet(static_cast<std::size_t>(options.gateways));
    for (std::size_t index = 0; index < fleet.size(); ++index) {
        auto& spec = fleet[index];
        if (profile) {
            // The person's own model runs as it would in a replay, without the samples' codecs and frame rates.
            spec = {spec.name, profile, spec.trace, saved.policy, {.traceOffsetMs = spec.pipeline.traceOffsetMs},
                    spec.boot};
        }
        spec.trace = traces.empty() ? spec.trace : traces[index % traces.size()];
        spec.policy = options.gateway.appliedTo(spec.policy);
        spec.pipeline = options.gateway.appliedTo(spec.pipeline);
    }
    return fleet;
}

/// Takes the fleet's records wherever the options say, and brings commands back.
class Outlets final : private Sink {
public:
    Outlets(const Options& options, const std::vector<GatewaySpec>& specs, const RecordHandler& obey) {
        constexpr std::uint64_t kSpoolBytes = std::uint64_t{1} << 20;
        if (!options.listen.empty()) {
            hub_.emplace(loop_, Endpoint{Url::parse(options.listen), options.credentials}, static_cast<Sink&>(*this),
                         obey);
            fmt::print(stderr, "Serving a simulated fleet on {}\n", hub_->url().text());
        }
        for (const auto& spec : options.to.empty() ? std::span<const GatewaySpec>() : specs) {
            const auto folder = options.credentials.empty() ? "" : options.credentials + '/' + spec.name;
            uplinks_.try_emplace(spec.name, loop_,
                                 UplinkOptions{.endpoint = {Url::parse(options.to), folder},
                                               .gateway = spec.name,
                                               .boot = spec.boot,
                                               .spoolBytes = kSpoolBytes,
                                               .onCommand = [obey, name = spec.name](const CommandRecord& command) {
                                                   obey({0, name, command});
                                               }});
        }
        if (!options.logPath.empty()) {
            log_.emplace(options.logPath, options.force.overwrite);
        }
    }

    [[nodiscard]] EventLoop& loop() { return loop_; }
    [[nodiscard]] bool isLive() const { return hub_ || !uplinks_.empty(); }

    void add(const Record& record) {
        const auto line = log_ || isLive() ? encodeRecord(record) : std::string();
        if (log_) {
            log_->add(line);
        }
        if (hub_) {
            hub_->audience().publish(record, line);
        }
        if (!uplinks_.empty()) {
            uplinks_.at(record.gateway).add(record, line);
        }
    }

    void flushLog() {
        if (log_) {
            log_->flush();
        }
    }

    /// Sends what is left, and returns whether it has all gone.
    bool drain() {
        bool drained = !hub_ || hub_->audience().isDrained();
        for (auto& [name, uplink] : uplinks_) {
            uplink.flush();
            drained = drained && uplink.spool().isDrained();
        }
        return drained;
    }

private:
    /// Watchers' commands belong in the log too.
    void accept(std::span<DecodedLine> lines) override {
        for (const auto& line : lines) {
            if (log_ && !line.fault) {
                log_->add(line.text);
            }
        }
    }

    EventLoop loop_;
    std::optional<Hub> hub_;
    std::map<std::string, Uplink> uplinks_;
    std::optional<LogWriter> log_;
};

/// Returns how long it ran.
TimeUs runInRealTime(SimulatedFleet& fleet, Outlets& outlets, std::optional<TimeUs> duration, TimeUs started) {
    TimeUs elapsed = 0;
    outlets.loop().every(25 * kMillisecond, [&] {
        const TimeUs now = steadyClock() - started;
        duration = wasInterrupted() ? elapsed : duration;
        elapsed = std::min(now, duration.value_or(now));
        fleet.advanceTo(elapsed);
        outlets.flushLog();
        if (elapsed == duration && (outlets.drain() || now > elapsed + 5 * kSecond)) {
            outlets.loop().stop();
        }
    });
    outlets.loop().run({});
    return elapsed;
}

Report simulate(const Options& options) {
    auto specs = fleetOf(options);
    std::optional<SimulatedFleet> fleet;
    Outlets outlets(options, specs, [&](const Record& command) { fleet->obey(command); });
    const TimeUs duration = fromSeconds(options.seconds.value_or(kDefaultSeconds));
    const TimeUs started = steadyClock();
    std::uint64_t records = 0;
    fleet.emplace(std::move(specs), wallClock() - (outlets.isLive() ? 0 : duration),
                  static_cast<std::uint64_t>(options.seed), [&](const Record& record) {
                      ++records;
                      outlets.add(record);
                  });

    catchInterrupts();
    TimeUs elapsed = 0;
    if (outlets.isLive()) {
        elapsed = runInRealTime(*fleet, outlets, options.seconds ? std::optional(duration) : std::nullopt, started);
    }
    while (!outlets.isLive() && elapsed < duration && !wasInterrupted()) {
        elapsed = std::min(duration, elapsed + 10 * kSecond);
        fleet->advanceTo(elapsed);
        outlets.flushLog();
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
    command.text("--to", options.to, "Have each gateway dial this broker or listener, in real time");
    command.text("--credentials", options.credentials,
                 "For --listen, your own folder; for --to, the one that holds each gateway's");
    command.text("--log", options.logPath, "Write the records to this file");
    command.number("--duration", options.seconds, 0.05, 1e8, "Seconds to simulate [600, or no end while serving]");
    command.count("--seed", options.seed, 0, std::numeric_limits<std::int64_t>::max(), "For the modelled noise");
    options.profile.declare(command, "--profile");
    command.texts("--trace", options.traces, "A link trace; repeat it to give gateways different ones");
    options.traceOptions.declare(command);
    options.profile.declarePrivacy(command);
    options.force.declare(command);
    options.gateway.declare(command, "adaptive (the default), threshold, edge, cloud or fixed:K");
    command.run([&] { return simulate(options); });
}

} // namespace splitscope
