#pragma once

#include "runtime/frame.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace splitscope {

using ShouldStop = std::function<bool()>;

class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// Waits for the next frame. Nothing at the end, or once it should stop. A source that drops stale frames gives
    /// the newest that has come. Throws an InputError if it cannot go on.
    [[nodiscard]] virtual std::optional<Frame> next(const ShouldStop& shouldStop) = 0;
};

/// The files themselves, and the JPEG and PNG files of each folder by name. Throws an InputError if there are none.
[[nodiscard]] std::vector<std::string> imageFiles(const std::vector<std::string>& paths);
/// A failure is the frame's problem.
[[nodiscard]] Frame readImageFile(const std::string& path);

/// Frames from 0 up to `count`. At a rate they come as from a camera; at 0, each when it is asked for.
[[nodiscard]] std::unique_ptr<FrameSource> playFrames(std::function<Frame(std::uint64_t)> make, std::uint64_t count,
                                                      double perSecond, bool dropsStale);

/// The JPEG and PNG files that are written or moved into the folder from now on.
[[nodiscard]] std::unique_ptr<FrameSource> watchFolder(const std::string& folder, bool dropsStale);

/// Frames like `form`, of `bytes` each, one after the other in a pipe or a file.
[[nodiscard]] std::unique_ptr<FrameSource> readRawFrames(const std::string& path, const Frame& form, std::size_t bytes,
                                                         bool dropsStale);

} // namespace splitscope
