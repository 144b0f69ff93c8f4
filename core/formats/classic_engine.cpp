#include "formats/classic_engine.h"

#include "model/profile_builder.h"
#include "model/text.h"

#include <bit>
#include <charconv>
#include <utility>

namespace splitscope {
namespace {

constexpr std::size_t kMostUnclaimedErrors = 1000;

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

/// The numbers that follow `word`. Punctuation varies between builds, so their order is all there is to go by.
std::vector<double> numbersAfter(std::string_view text, std::string_view word) {
    std::vector<double> numbers;
    for (auto at = text.find(word); (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
        double value = 0;
        at = static_cast<std::size_t>(
            std::from_chars(text.begin() + at, text.end(), value, std::chars_format::fixed).ptr - text.begin());
        numbers.push_back(std::min(value, 1e12));
    }
    return numbers;
}

std::optional<std::size_t> splitAt(const std::vector<double>& numbers, std::size_t index) {
    return index < numbers.size() && numbers[index] <= kMaxLayers
               ? std::optional(static_cast<std::size_t>(numbers[index]))
               : std::nullopt;
}

} // namespace

bool ClassicEngine::read(TimeUs time, const std::string& gateway, const std::string& program, std::string_view text) {
    if (auto numbers = numbersAfter(text, "迁移");
        mentions(text, "切分点") && splitAt(numbers, 0) && splitAt(numbers, 1)) {
        auto& state = recognise(time, gateway, program);
        endRepeats(state);
        numbers.resize(4, kMissing);
        state.split = splitAt(numbers, 1);
        state.forcedToEdge = false;
        emit_({time, gateway,
               MigrationRecord{splitAt(numbers, 0), *state.split, "predicted to be faster", numbers[2], numbers[3]}});
    } else if (numbers = numbersAfter(text, "带宽"); mentions(text, "全边缘") && !numbers.empty()) {
        auto& state = recognise(time, gateway, program);
        emit_({time, gateway, LinkRecord{.filteredMbps = numbers[0], .method = "classic"}});
        if (!std::exchange(state.forcedToEdge, true)) {
            endRepeats(state);
            emit_({time, gateway,
                   MigrationRecord{std::exchange(state.split, kEdgeOnly), kEdgeOnly,
                                   formatMbps(numbers[0]) + " is below the floor"}});
        }
    } else if (mentions(text, "采样失败")) {
        auto& state = recognise(time, gateway, program);
        const auto kept = splitAt(numbersAfter(text, "采样失败"), 0);
        // Straight after being forced there, the split that it keeps is edge-only under its number.
        const auto split = state.forcedToEdge ? std::nullopt : kept;
        state.split = split ? split : state.split;
        addEvent(state, {time, gateway, EventRecord{false, "bandwidth sampling failed, split kept", 1, split}});
    } else if (const auto tag = text.find("[ERROR]"); tag != std::string::npos) {
        Record error{time, gateway, EventRecord{true, std::string(trimmed(text.substr(tag + 7, 1000)))}};
        if (const auto known = gateways_.find(gateway); known != gateways_.end() && known->second.program == program) {
            addEvent(known->second, std::move(error));
        } else if (unclaimedErrors_.size() < kMostUnclaimedErrors) {
            unclaimedErrors_.emplace_back(program, std::move(error));
        }
    } else {
        return false;
    }
    return true;
}

void ClassicEngine::finish() {
    // A log of nothing but one program's errors is taken to be the engine's.
    const auto isFromFirst = [&](const auto& entry) { return entry.first == unclaimedErrors_[0].first; };
    while (!unclaimedErrors_.empty() &&
           (gateways_.empty() || gateways_.begin()->second.program == unclaimedErrors_[0].first) &&
           std::ranges::all_of(unclaimedErrors_, isFromFirst)) {
        const auto [program, error] = unclaimedErrors_[0];
        recognise(error.time, error.gateway, program);
    }
    for (auto& [name, gateway] : gateways_) {
        endRepeats(gateway);
    }
}

ClassicEngine::Gateway& ClassicEngine::recognise(TimeUs time, const std::string& name, const std::string& program) {
    const auto isClaimed = [&](const auto& entry) { return entry.first == program && entry.second.gateway == name; };
    const auto [found, isNew] = gateways_.try_emplace(name);
    auto& gateway = found->second;
    gateway.program = program;
    if (isNew) {
        const auto earlier = std::ranges::find_if(unclaimedErrors_, isClaimed);
        emit_({earlier == unclaimedErrors_.end() ? time : earlier->second.time, name,
               HelloRecord{.steering = {"threshold"}, .classic = true}});
    }
    for (const auto& entry : unclaimedErrors_) {
        if (isClaimed(entry)) {
            addEvent(gateway, entry.second);
        }
    }
    std::erase_if(unclaimedErrors_, isClaimed);
    return gateway;
}

void ClassicEngine::addEvent(Gateway& gateway, Record event) {
    const auto& said = std::get<EventRecord>(event.body);
    auto* repeating = gateway.repeating ? &std::get<EventRecord>(gateway.repeating->body) : nullptr;
    if (repeating != nullptr && repeating->text == said.text && repeating->split == said.split) {
        // A follower sees the count rise, without a record for every repeat.
        if (const auto count = ++repeating->count; count % 100 != 0 && !std::has_single_bit(count)) {
            return;
        }
    } else {
        endRepeats(gateway);
        gateway.repeating = std::move(event);
    }
    gateway.reportedCount = std::get<EventRecord>(gateway.repeating->body).count;
    emit_(*gateway.repeating);
}

void ClassicEngine::endRepeats(Gateway& gateway) {
    if (auto event = std::exchange(gateway.repeating, std::nullopt);
        event && std::get<EventRecord>(event->body).count > gateway.reportedCount) {
        emit_(std::move(*event));
    }
}

} // namespace splitscope
