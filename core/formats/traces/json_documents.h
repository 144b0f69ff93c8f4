#pragma once

#include <nlohmann/json.hpp>

#include <string_view>
#include <vector>

namespace splitscope::traces {

using Documents = std::vector<nlohmann::json>;

/// Whether one of the first lines opens an object or a list of them.
[[nodiscard]] bool holdsJson(std::string_view text);

/// The documents in a program's output, without the lines around them. C's nan and inf become null.
[[nodiscard]] Documents jsonDocuments(std::string_view text);

/// Null if `parent` is not an object or lacks the key.
[[nodiscard]] const nlohmann::json& member(const nlohmann::json& parent, const char* key);

/// Throws an InputError that names the key.
[[nodiscard]] double numberAt(const nlohmann::json& parent, const char* key);

} // namespace splitscope::traces
