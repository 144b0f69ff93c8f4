#pragma once

#include "model/profile.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace splitscope {

/// Reads the `splitscope.profile` format. Throws an InputError that names the layer and the field.
[[nodiscard]] Profile profileFromJson(std::string_view text);
[[nodiscard]] Profile profileFromDocument(const nlohmann::json& document);

/// One line.
[[nodiscard]] std::string profileToJson(const Profile& profile);

} // namespace splitscope
