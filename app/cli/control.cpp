#include "cli/commands.h"
#include "cli/shared_options.h"
#include "model/profile_builder.h"
#include "model/text.h"
#include "telemetry/query/commands.h"

#include <unistd.h>

#include <charconv>
#include <iostream>
#include <thread>

namespace splitscope {
namespace {

struct Options {
    LiveOptions live;
    std::string action;
    std::string value;
    std::vector<std::string> gateways;
    bool all = false;
    bool yes = false;
    SettingValues settings;
    std::optional<double> inputBytes;
    std::string logPath;
    double waitSeconds = 5;
};

CommandRecord commandOf(const Options& options) {
    const auto& value = options.value;
    if (!options.settings.empty() && options.action != "policy") {
        throw InputError("settings go with the action policy");
    }
    if (options.action == "edge") {
        return {.action = Action::Pin, .steering = {.pin = kEdgeOnly}};
    }
    CommandRecord command{
        .action = static_cast<Action>(std::ranges::find(kActionNames, options.action) - kActionNames.begin())};
    if (command.action == Action::Pin) {
        const auto [end, error] =
            std::from_chars(value.data(), value.data() + value.size(), command.steering.pin.emplace());
        if (error != std::errc() || *end != '\0' || command.steering.pin > kMaxLayers) {
            throw InputError("pin needs the number of layers to run on the edge");
        }
    } else if (command.action == Action::Policy) {
        if (value.empty() && options.settings.empty()) {
            throw InputError("policy needs a policy's name, settings, or both");
        }
        command.steering = {value, options.settings};
    } else if (command.action == Action::Profile) {
        command.profile = ProfileOptions{value, options.inputBytes}.read();
    }
    return command;
}

/// Polls until `isDone` or the time is up, and returns the last state.
SessionState waitFor(Session& session, SourceNarrator& narrator, TimeUs patience,
                     const std::function<bool(const SessionState&)>& isDone) {
    for (const TimeUs started = steadyClock();; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        auto state = session.state();
        narrator.narrate(state);
        if (isDone(state) || steadyClock() - started > patience) {
            return state;
        }
    }
}

std::vector<CommandPreview> previewsOf(const Options& options, const SessionState& state,
                                       const CommandRecord& command) {
    auto names = options.gateways;
    for (const auto& gateway : state.data->gateways) {
        if (options.all && gateway->hello().controllable) {
            names.push_back(gateway->name);
        }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    std::vector<CommandPreview> previews;
    previews.reserve(names.size());
    for (const auto& name : names) {
        previews.push_back(
            previewCommand(*state.data, name, command, state.extent.empty() ? wallClock() : state.extent.end));
    }
    return previews;
}

/// `results` has a fate and a reason for each preview.
Report reportOf(const std::vector<CommandPreview>& previews,
                const std::vector<std::pair<std::string, std::string>>& results) {
    Table table{{"Gateway", "Command", "Now", "Predicted", "Result"}};
    auto gateways = Json::array();
    for (std::size_t index = 0; const auto& preview : previews) {
        const auto& [result, why] = results[index++];
        table.push_back({preview.gateway, preview.what, preview.text(preview.before), preview.text(preview.after),
                         why.empty() ? result : fmt::format("{}: {}", result, why)});
        gateways.push_back({{"gateway", preview.gateway},
                            {"command", preview.what},
                            {"before_ms", preview.before.ms},
                            {"after_ms", preview.after.ms},
                            {"split", preview.after.split ? Json(*preview.after.split) : Json()},
                            {"result", result},
                            {"reason", why}});
    }
    Report report;
    report.addTable(table);
    report.set("gateways", std::move(gateways));
    return report;
}

bool isConfirmed(const Options& options, const Report& preview) {
    if (options.yes || isatty(STDIN_FILENO) == 0) {
        return options.yes;
    }
    fmt::print(stderr, "{}Send it? [y/N] ", preview.text());
    std::string answer;
    std::getline(std::cin, answer);
    return keyword(answer) == "y" || keyword(answer) == "yes";
}

Report control(const Options& options) {
    const auto command = commandOf(options);
    if (options.gateways.empty() != options.all) {
        throw InputError("give either --gateway NAME, as often as you like, or --all");
    }
    Session session(options.live.sources(),
                    {.log = options.logPath.empty() ? std::optional<LogWriter>() : LogWriter::resume(options.logPath)});
    SourceNarrator narrator;
    auto state = waitFor(session, narrator, fromSeconds(options.waitSeconds), [&](const SessionState& now) {
        return !options.all && std::ranges::all_of(options.gateways, [&](const std::string& name) {
            return now.data->find({name}).gateway->link.currentAt(now.extent.end) &&
                   now.data->find({name}).stream->profiles.size() > 0;
        });
    });
    const auto previews = previewsOf(options, state, command);
    if (previews.empty()) {
        throw InputError("no gateway that takes commands was heard in {} s", options.waitSeconds);
    }
    std::vector<std::pair<std::string, std::string>> results;
    results.reserve(previews.size());
    for (const auto& preview : previews) {
        results.emplace_back("not sent", preview.objection);
    }
    if (auto report = reportOf(previews, results); !isConfirmed(options, report)) {
        report.addLine("Nothing was sent. Add --yes to send it.");
        return report;
    }
    if (!state.carriesCommands) {
        throw InputError("{}: these credentials may watch, but not control", options.live.credentials);
    }
    std::map<std::size_t, Record> sent;
    for (std::size_t index = 0; index < previews.size(); ++index) {
        if (previews[index].objection.empty()) {
            session.command(sent[index] = addressCommand(*state.data, previews[index].gateway, command));
        }
    }
    std::size_t done = 0;
    waitFor(session, narrator, 2 * kCommandTimeout, [&](const SessionState& now) {
        std::map<Fate, std::size_t> counts;
        for (const auto& [index, record] : sent) {
            const auto [fate, why] = fateOf(*now.data, record, wallClock());
            results[index] = {fateName(fate), why};
            ++counts[fate];
        }
        done = counts[Fate::Done];
        return counts[Fate::Waiting] == 0;
    });
    auto report = reportOf(previews, results);
    if (done < previews.size()) {
        report.fail(fmt::format("{} of {} gateways did not carry it out", previews.size() - done, previews.size()));
    }
    return report;
}

} // namespace

void addControlCommand(CLI::App& app) {
    Command command(app, "control", "Show what a command would do to gateways, and send it");
    auto& options = command.options<Options>();
    command.choice("action", options.action, {"pin", "edge", "release", "policy", "profile", "undo"}, "What to do");
    command.require("action");
    command.text("value", options.value, "The split to pin, the policy's name, or the profile's file");
    command.texts("--connect", options.live.urls, "A broker, or a console, recorder or simulation that listens");
    options.live.declare(command);
    command.texts("--gateway", options.gateways, "A gateway to command");
    command.flag("--all", options.all, "Every gateway that is heard within the wait");
    command.flag("--yes", options.yes, "Send it without asking");
    command.number("--wait", options.waitSeconds, 0, 3600, "Seconds to wait for the gateways to be heard");
    command.number("--input-bytes", options.inputBytes, 0, kMaxTensorBytes,
                   "Size of the input; a CSV profile needs it");
    command.text("--log", options.logPath, "Add the command and what was heard to this log");
    declarePolicySettings(command, options.settings);
    command.run([&] { return control(options); });
}

} // namespace splitscope
