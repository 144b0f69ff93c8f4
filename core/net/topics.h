#pragma once

#include "model/text.h"

#include <array>
#include <cstdint>

namespace splitscope {

/// The kinds of message. Through a broker each has a topic, splitscope/GATEWAY/KIND, so that rights can differ.
enum class Topic : std::uint8_t { Status, About, Records, Commands, Resend };
inline constexpr std::array<std::string_view, 5> kTopicNames{"status", "about", "records", "commands", "resend"};

[[nodiscard]] inline std::string topicOfAll(Topic kind) {
    return "splitscope/+/" + std::string(kTopicNames.at(static_cast<std::size_t>(kind)));
}

[[nodiscard]] inline std::string topicOf(std::string_view gateway, Topic kind) {
    return "splitscope/" + escapedName(gateway) + '/' + std::string(kTopicNames.at(static_cast<std::size_t>(kind)));
}

} // namespace splitscope
