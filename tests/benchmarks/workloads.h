#pragma once

#include "model/profile.h"

#include <QtGlobal>

#include <random>

namespace splitscope::test {

/// Seeded anew for each run, so that nothing can be tuned to the inputs.
[[nodiscard]] std::mt19937_64& freshRandom();

/// A chain whose tensors shrink unevenly with depth, as a real network's do.
[[nodiscard]] Profile randomProfile(std::size_t layers);

enum class Branching : std::uint8_t {
    /// Four short branches between joins, as in Inception.
    Blocks,
    /// Two chains from the input to the last layer.
    Towers,
    /// Each layer reads two of the eight before it.
    Tangle,
};

[[nodiscard]] Profile randomProfile(std::size_t layers, Branching shape);

/// A file of one noisy gateway at 30 frames a second, with a link sample each second and a migration about every 20.
[[nodiscard]] std::string noisyLog(std::size_t frames);

/// The resident memory of a process in MB: "VmRSS" now, or "VmHWM" at its peak.
[[nodiscard]] double memoryMb(qint64 process, const char* kind);

} // namespace splitscope::test
