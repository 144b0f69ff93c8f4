#include "cli/log_options.h"

#include "formats/log_prefix.h"
#include "formats/number_reader.h"
#include "formats/text_log.h"

namespace splitscope {
namespace {

TimeUs momentOf(const std::string& text, const char* option, TimeRange extent) {
    if (const auto line = readPrefix(text, extent.end); line.time && line.message.empty()) {
        return *line.time;
    }
    if (!looksLikeNumber(text) || text.find('-') != std::string::npos) {
        throw InputError("{} is \"{}\"; give seconds into the log, or a time such as 2027-01-02T03:12:00", option,
                         text);
    }
    // No log is thirty years long, so such a number is a Unix time.
    const double seconds = std::min(NumberReader().read(text, option), 1e11);
    return fromSeconds(seconds) + (seconds < 1e9 ? extent.start : 0);
}

} // namespace

void LogOptions::declarePaths(Command& command) {
    command.texts("log", paths, "One or more logs");
    command.require("log");
}

void LogOptions::declareGateway(Command& command) {
    command.text("--gateway", gateway, "Only this gateway");
    command.text("--stream", stream, "Which of its streams");
}

void LogOptions::declareRange(Command& command) {
    command.text("--from", from, "Seconds into the log, a Unix time, or a date and time");
    command.text("--to", to, "Likewise");
}

SessionState LogOptions::read() const {
    std::vector<std::unique_ptr<Source>> sources;
    sources.reserve(paths.size());
    for (const auto& path : paths) {
        sources.push_back(std::make_unique<TextLog>(path));
    }
    return readToEnd(std::move(sources),
                     {.cache = CacheOptions::forUser(), .alerts = withValues(AlertRules(), alertRules)});
}

SessionState readToEnd(std::vector<std::unique_ptr<Source>> sources, SessionOptions options) {
    Session session(std::move(sources), std::move(options));
    session.wait();
    auto state = session.state();
    if (const auto* failed = state.firstIn(SourceState::Failed)) {
        throw InputError("{}", failed->status.detail);
    }
    return state;
}

TimeRange LogOptions::range(const SessionState& state) const {
    const auto extent = state.extent;
    if (extent.empty()) {
        throw InputError("{}: it holds no frames, link samples or events", paths.front());
    }
    const TimeRange asked{from.empty() ? extent.start : momentOf(from, "--from", extent),
                          to.empty() ? extent.end : momentOf(to, "--to", extent)};
    if (asked.empty() || !asked.overlaps(extent)) {
        throw InputError("the range is backwards, or outside the log's {}", formatDuration(toSeconds(extent.length())));
    }
    return asked;
}

std::optional<StreamId> LogOptions::streamIn(const SessionState& state) const {
    if (gateway.empty()) {
        return std::nullopt;
    }
    const auto& found = *state.data->find({gateway}).gateway;
    if (found.name.empty() || (stream != kMainStream && !found.streams.contains(stream))) {
        throw InputError("{}: it has no \"{}\"; splitctl inspect lists what it has", paths.front(),
                         StreamId{gateway, stream}.label());
    }
    return StreamId{gateway, stream};
}

StreamId LogOptions::theStreamIn(const SessionState& state) const {
    if (gateway.empty() && state.data->gateways.size() != 1) {
        throw InputError("{}: it has {} gateways; choose one with --gateway", paths.front(),
                         state.data->gateways.size());
    }
    return streamIn(state).value_or(StreamId{state.data->gateways.front()->name, stream});
}

} // namespace splitscope
