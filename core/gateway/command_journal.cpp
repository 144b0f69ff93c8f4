#include "gateway/command_journal.h"

#include "model/file.h"
#include "model/text.h"
#include "telemetry/record_decoder.h"
#include "telemetry/record_encoder.h"

#include <filesystem>

namespace splitscope {
namespace {

constexpr std::size_t kUndoDepth = 16;
constexpr std::size_t kAnswersKept = 256;
/// A command that stays valid for longer could be repeated after its answer has been forgotten.
constexpr TimeUs kLongestLife = 10 * kMinute;
constexpr std::string_view kSettled = "settled";

/// Stands in the gateway field of the journal's records.
std::string modelKey(const Profile& profile) {
    std::string names;
    for (const auto& layer : profile.layers) {
        names += layer.name + '\n';
    }
    return fingerprint(names);
}

void settle(std::vector<CommandRecord>& settled, CommandRecord command) {
    const auto kindOf = [](const CommandRecord& of) { return of.action == Action::Release ? Action::Pin : of.action; };
    if (const auto older = std::ranges::find(settled, kindOf(command), kindOf); older != settled.end()) {
        command.steering.settings.merge(older->steering.settings);
        command.steering.policy = command.steering.policy.empty() ? older->steering.policy : command.steering.policy;
        settled.erase(older);
    }
    settled.push_back(std::move(command));
}

} // namespace

CommandJournal::CommandJournal(ControlState base, std::string path) : base_(std::move(base)), path_(std::move(path)) {
    if (!path_.empty() && std::filesystem::exists(path_)) {
        load();
    }
    state_ = replayed(commands_);
}

void CommandJournal::describeTo(HelloRecord& hello) const {
    hello.steering = state_.steering();
    if (auto before = commands_; !before.recent.empty()) {
        hello.undoId = before.recent.back().id;
        hello.undoText = describe(before.recent.back());
        before.recent.pop_back();
        hello.afterUndo = replayed(before).steering();
    }
}

AckRecord CommandJournal::obey(const CommandRecord& command, TimeUs now) {
    if (const auto answer = std::ranges::find(answers_, command.id, &AckRecord::id); answer != answers_.end()) {
        return *answer;
    }
    const bool undoesSomething = command.action == Action::Undo && !commands_.recent.empty();
    if (answers_.size() == kAnswersKept) {
        answers_.pop_front();
    }
    auto& answer = answers_.emplace_back(
        AckRecord{command.id, undoesSomething ? "undo: " + describe(commands_.recent.back()) : describe(command)});
    try {
        if (now > command.expires || command.expires - now > kLongestLife) {
            throw InputError("{}", now > command.expires ? "it had expired when it arrived"
                                                         : "it must expire within ten minutes");
        }
        auto commands = with(command);
        save(commands);
        state_ = replayed(commands);
        commands_ = std::move(commands);
    } catch (const InputError& error) {
        answer.error = error.what();
    }
    return answer;
}

ControlState CommandJournal::replayed(const Commands& commands) const {
    auto state = base_;
    const auto replay = [&](const CommandRecord& command) {
        try {
            state = applied(state, command);
        } catch (const InputError&) {
            // The program has since set a constraint that rules it out, and constraints win.
            return;
        }
    };
    std::ranges::for_each(commands.settled, replay);
    std::ranges::for_each(commands.recent, replay);
    return state;
}

CommandJournal::Commands CommandJournal::with(const CommandRecord& command) const {
    auto commands = commands_;
    if (command.action == Action::Undo) {
        if (commands.recent.empty() || commands.recent.back().id != command.undoes) {
            throw InputError("{}",
                             commands.recent.empty() ? "there is nothing to undo" : "another command has come since");
        }
        commands.recent.pop_back();
        return commands;
    }
    static_cast<void>(applied(state_, command));
    commands.recent.push_back(command);
    if (commands.recent.size() > kUndoDepth) {
        settle(commands.settled, std::move(commands.recent.front()));
        commands.recent.pop_front();
    }
    return commands;
}

void CommandJournal::load() {
    const auto text = File::open(path_).readAll();
    const auto model = modelKey(*base_.profile);
    RecordDecoder decoder;
    for (std::string_view rest = text; !rest.empty();) {
        Record record;
        if (decoder.decode(takeLine(rest), record) || record.gateway != model) {
            continue;
        }
        if (const auto* answer = std::get_if<AckRecord>(&record.body)) {
            answers_.push_back(*answer);
        } else if (const auto* command = std::get_if<CommandRecord>(&record.body)) {
            record.stream == kSettled ? commands_.settled.push_back(*command) : commands_.recent.push_back(*command);
        }
    }
}

void CommandJournal::save(const Commands& commands) const {
    if (path_.empty()) {
        return;
    }
    const auto model = modelKey(*base_.profile);
    std::string text;
    const auto addAll = [&](const auto& bodies, std::string_view stream) {
        for (const auto& body : bodies) {
            text += encodeRecord({0, model, body, std::string(stream)}) + '\n';
        }
    };
    addAll(commands.settled, kSettled);
    addAll(commands.recent, kMainStream);
    addAll(answers_, kMainStream);
    File::replace(path_, text);
}

} // namespace splitscope
