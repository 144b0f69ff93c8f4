#pragma once

#include "model/profile.h"

#include <string_view>

namespace splitscope {

enum class OperatorKind : std::uint8_t { Convolution, MatrixMultiply, Pooling, ElementWise, Other };

/// By ONNX or everyday name, in any letter case.
[[nodiscard]] OperatorKind operatorKind(std::string_view type);

struct OperatorSize {
    std::int64_t batch = 1;
    std::int64_t inChannels = 1;
    std::int64_t outChannels = 1;
    std::int64_t size = 1;
    std::int64_t kernel = 3;
};

/// A profile of one fp32 operator with stride 1, same-size padding and no bias.
[[nodiscard]] Profile singleOperatorProfile(const std::string& type, const OperatorSize& size);

} // namespace splitscope
