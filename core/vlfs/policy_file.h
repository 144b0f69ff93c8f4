#pragma once

#include "vlfs/vlfs_scheduler.h"

#include <memory>
#include <string>

namespace splitscope {

/// The `splitscope.vlfs` format. Every weight comes back exactly.
[[nodiscard]] std::string policyToJson(const VlfsPolicy& policy);
/// Throws an InputError.
[[nodiscard]] VlfsPolicy policyFromJson(std::string_view text);

/// The one that comes with the program, as `splitctl train` makes it with its defaults.
[[nodiscard]] std::shared_ptr<const VlfsPolicy> builtInPolicy();

} // namespace splitscope
