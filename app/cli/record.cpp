#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "telemetry/log_source.h"
#include "telemetry/session.h"

#include <filesystem>
#include <thread>

namespace splitscope {
namespace {

struct Options {
    LiveOptions live;
    bool append = false;
    std::string logPath;
    std::optional<double> seconds;
    ForceOption force;
};

Report record(const Options& options) {
    auto sources = options.live.sources();
    auto log =
        options.append ? LogWriter::resume(options.logPath) : LogWriter(options.logPath, options.force.overwrite);
    if (options.append) {
        sources.push_back(std::make_unique<LogSource>(options.logPath));
    }
    Session session(std::move(sources), std::move(log));
    catchInterrupts();
    SourceNarrator narrator;
    const TimeUs started = steadyClock();
    for (bool recording = true;
         recording && !wasInterrupted() && toSeconds(steadyClock() - started) < options.seconds.value_or(kNever);) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        const auto state = session.state();
        narrator.narrate(state);
        recording = state.recording.active;
    }
    session.stop();
    const auto state = session.state();
    if (!state.recording.active) {
        throw InputError("{}", state.recording.failure);
    }
    Report report;
    report.addCount("records", state.data->totals.records, "Records");
    report.addCount("skipped", state.skipped.count, "Bad lines");
    for (const auto& example : state.skipped.examples) {
        report.addLine("Skipped " + example);
    }
    return report;
}

} // namespace

void addRecordCommand(CLI::App& app) {
    Command command(app, "record", "Write live records to a log until interrupted");
    auto& options = command.options<Options>();
    command.texts("url", options.live.urls, "A broker, or a console, recorder or simulation that listens");
    options.live.declare(command);
    command.text("--log", options.logPath, "The file to write");
    command.require("--log");
    command.number("--duration", options.seconds, 0, 1e9, "Stop after this many seconds");
    command.flag("--append", options.append, "Go on with the log, and fetch what gateways sent since it ended");
    options.force.declare(command);
    command.run([&] { return record(options); });
}

} // namespace splitscope
