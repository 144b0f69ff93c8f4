#pragma once

#include "telemetry/record.h"

namespace splitscope {

/// One line of JSON, without the line end. Missing values are left out.
[[nodiscard]] std::string encodeRecord(const Record& record);

} // namespace splitscope
