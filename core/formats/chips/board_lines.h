#pragma once

#include "formats/chips/reading.h"

namespace splitscope {

/// The readings in a line of tegrastats or of /sys/kernel/debug/rknpu/load, bare or behind a log's prefix; none for
/// any other line. `host` is for lines that name none, and a time without a year is not after `notAfter`.
[[nodiscard]] std::vector<ChipReading> readBoardLine(std::string_view line, const std::string& host, TimeUs notAfter);

} // namespace splitscope
