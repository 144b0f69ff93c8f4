#pragma once

#include "telemetry/time.h"

#include <string>

namespace splitscope {

/// One input of a stream, in the form in which it came. That is also the form in which it goes to the cloud.
struct Frame {
    enum class Kind : std::uint8_t {
        /// A JPEG or PNG file.
        Image,
        /// Rows of 8-bit red, green and blue.
        Pixels,
        /// The model's inputs, one after the other.
        Tensors,
    };

    Kind kind = Kind::Image;
    std::string bytes;
    /// Of pixels.
    std::int64_t width = 0;
    std::int64_t height = 0;

    /// From 0. One that is left out was dropped.
    std::uint64_t number = 0;
    std::string file;
    /// On the steady clock.
    TimeUs arrival = 0;
    /// Why it could not be read.
    std::string problem;
};

} // namespace splitscope
