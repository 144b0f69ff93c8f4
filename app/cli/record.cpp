#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "model/text.h"
#include "net/metrics.h"
#include "telemetry/log_source.h"
#include "telemetry/query/alerts.h"

#include <csignal>
#include <set>

namespace splitscope {
namespace {

struct Options {
    LiveOptions live;
    std::string logPath;
    bool append = false;
    RecordingRules recording = RecordingRules::forUser();
    SettingValues settings;
    std::string metrics;
    std::optional<double> seconds;
    ForceOption force;
};

const std::string& recordingFailure(const SessionState& state) {
    return state.recording.failure.empty() ? state.autoRecording.failure : state.recording.failure;
}

/// Says each alert once on standard error, for the journal to keep.
class AlertNarrator {
public:
    void narrate(const SessionState& state) {
        std::set<std::string> firing;
        if (!recordingFailure(state).empty()) {
            firing.insert("recording has stopped, and monitoring goes on");
            say(*firing.begin(), recordingFailure(state));
        }
        const TimeUs now = state.extent.end;
        for (const auto& row : state.extent.empty() ? std::vector<AlertRow>() : alertsIn(*state.data, {now, now}, 1)) {
            const auto key = fmt::format("{} {} {}", row.gateway,
                                         kAlertKindNames.at(static_cast<std::size_t>(row.kind)), row.subject);
            firing.insert(key);
            if (!said_.contains(key)) {
                fmt::print(stderr, "Alert: {}\n", printable(row.gateway + ": " + row.text()));
            }
        }
        said_ = std::move(firing);
    }

private:
    void say(const std::string& what, const std::string& why) const {
        if (!said_.contains(what)) {
            fmt::print(stderr, "Alert: {}: {}\n", what, printable(why));
        }
    }

    std::set<std::string> said_;
};

Report record(const Options& options) {
    auto sources = options.live.sources();
    SessionOptions setup{.cache = CacheOptions::forUser(), .alerts = withValues(AlertRules(), options.settings)};
    if (options.logPath.empty()) {
        setup.recording = withValues(options.recording, options.settings);
    } else if (options.append) {
        setup.log = LogWriter::resume(options.logPath);
        sources.push_back(std::make_unique<LogSource>(options.logPath));
    } else {
        setup.log.emplace(options.logPath, options.force.overwrite);
    }
    // A limit on file size must be a failed write, like a full disk, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
    Session session(std::move(sources), std::move(setup));
    std::optional<MetricsServer> metrics;
    if (!options.metrics.empty()) {
        metrics.emplace(Endpoint{Url::parse(options.metrics), options.live.credentials}, session);
    }
    catchInterrupts();
    SourceNarrator sourceNarrator;
    AlertNarrator alertNarrator;
    const TimeUs started = steadyClock();
    for (int turn = 0; !wasInterrupted() && toSeconds(steadyClock() - started) < options.seconds.value_or(kNever);
         ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        // Often at first, to say at once whether it has connected.
        if (turn < 10 || turn % 25 == 0) {
            const auto state = session.state();
            sourceNarrator.narrate(state);
            alertNarrator.narrate(state);
        }
    }
    session.stop();
    const auto state = session.state();
    Report report;
    report.addCount("records", state.data->totals.records, "Records");
    report.addCount("skipped", state.skipped.count, "Bad lines");
    const auto& written = options.logPath.empty() ? options.recording.folder : options.logPath;
    report.add("path", written, "Written to", written);
    for (const auto& example : state.skipped.examples) {
        report.addLine("Skipped " + example);
    }
    report.fail(recordingFailure(state));
    return report;
}

} // namespace

void addRecordCommand(CLI::App& app) {
    Command command(app, "record", "Record live gateways until interrupted, with alerts and metrics");
    auto& options = command.options<Options>();
    command.texts("url", options.live.urls,
                  "A broker; a console, recorder or simulation that listens; or a chip exporter");
    options.live.declare(command);
    declareMappings(command, options.live.mappings);
    command.text("--folder", options.recording.folder, "Where the rotating recording goes");
    command.text("--log", options.logPath, "Write this one file instead, which is never deleted");
    command.flag("--append", options.append, "Go on with that log, and fetch what gateways sent since it ended");
    command.text("--metrics", options.metrics, "Serve Prometheus metrics on this loopback HOST:PORT, or on tls://");
    command.number("--duration", options.seconds, 0, 1e9, "Stop after this many seconds");
    options.force.declare(command);
    command.settings<RecordingRules>(options.settings, "Rotation and retention");
    command.settings<AlertRules>(options.settings, "Alert rules");
    command.run([&] { return record(options); });
}

} // namespace splitscope
