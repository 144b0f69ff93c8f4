#pragma once

#include "formats/traces/step_list.h"

#include <cstddef>

namespace splitscope::traces {

/// One row of a table. Its times are in the table's own unit, and `end` may be missing.
struct Sample {
    double start;
    double end;
    double mbps;
    std::size_t line;
};

using Samples = std::vector<Sample>;

/// Turns a log that runs newest first round and carries a clock over each `lap`. Other steps back are refused.
void putInOrder(Samples& samples, double lap, bool mayRunBackwards);

/// The median time from one row to the next, or 0 if they all have the same.
[[nodiscard]] double usualStep(const Samples& samples);

/// Each rate holds until its end, or else until the next row. `notes` gets what a description should add.
/// In a `logged` table the clock ran on while nothing was measured, and may be coarser than the rows.
[[nodiscard]] Trace traceOfSamples(Samples samples, double msPerUnit, bool logged, std::vector<std::string>& notes);

} // namespace splitscope::traces
