#pragma once

#include "runtime/frame_runner.h"
#include "runtime/frame_sources.h"

namespace splitscope {

struct StreamTotals {
    std::uint64_t answered = 0;
    std::uint64_t offloaded = 0;
    std::uint64_t resumed = 0;
    std::uint64_t dropped = 0;
    std::uint64_t failed = 0;
    double sumMs = 0;
    double sentBytes = 0;
    /// Why the source ended early.
    std::string fault;
};

struct StreamOptions {
    /// If above 0, only so many of each output's largest numbers are written, with their positions.
    std::size_t top = 0;
    /// One line of JSON for each frame, in order, dropped ones too.
    std::function<void(std::string_view)> write;
    std::function<void(const std::string&)> say;
    ShouldStop shouldStop;
};

/// Runs every frame that the source gives.
[[nodiscard]] StreamTotals runStream(FrameSource& source, FrameRunner& runner, const LayerGraph& graph,
                                     const StreamOptions& options);

} // namespace splitscope
