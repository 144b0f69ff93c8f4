#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "net/tcp_source.h"
#include "telemetry/session.h"

#include <thread>

namespace splitscope {
namespace {

struct Options {
    std::vector<std::string> urls;
    std::string logPath;
    std::optional<double> seconds;
    ForceOption force;
};

Report record(const Options& options) {
    std::vector<std::unique_ptr<Source>> sources;
    sources.reserve(options.urls.size());
    for (const auto& url : options.urls) {
        sources.push_back(std::make_unique<TcpSource>(Url::parse(url)));
    }
    Session session(std::move(sources), LogWriter(options.logPath, options.force.overwrite));
    catchInterrupts();
    const TimeUs started = steadyClock();
    while (!wasInterrupted() && toSeconds(steadyClock() - started) < options.seconds.value_or(kNever) &&
           session.state().recording.active) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    session.stop();
    const auto state = session.state();
    if (!state.recording.active) {
        throw InputError("{}", state.recording.failure);
    }
    Report report;
    report.addCount("records", state.data->totals.records, "Records");
    report.addCount("skipped", state.skipped.count, "Bad lines");
    return report;
}

} // namespace

void addRecordCommand(CLI::App& app) {
    Command command(app, "record", "Write live records to a log until interrupted");
    auto& options = command.options<Options>();
    command.texts("url", options.urls, "Where to connect, as tcp://HOST:PORT");
    command.require("url");
    command.text("--log", options.logPath, "The file to write");
    command.require("--log");
    command.number("--duration", options.seconds, 0, 1e9, "Stop after this many seconds");
    options.force.declare(command);
    command.run([&] { return record(options); });
}

} // namespace splitscope
