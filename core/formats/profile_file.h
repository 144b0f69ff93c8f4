#pragma once

#include "model/error.h"
#include "model/profile.h"

#include <string_view>

namespace splitscope {

/// A table of layers does not hold the input's size, so whoever opens one must ask for it.
class InputSizeNeeded : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A JSON or CSV profile, told apart by content. `inputBytes` replaces a JSON profile's own figure.
[[nodiscard]] Profile readProfile(const std::string& path, std::optional<double> inputBytes = {});
/// The same for a file that has been read.
[[nodiscard]] Profile profileFromText(std::string_view text, const std::string& path, std::optional<double> inputBytes);

/// Columns edge_latency_ms, cloud_latency_ms and output_bytes, and optionally name, inputs and keep_local.
[[nodiscard]] Profile profileFromCsv(std::string_view text, double inputBytes);

} // namespace splitscope
