#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace splitscope {

inline const std::vector<std::string> kGeneratedModels{"resnet50", "resnet14"};

/// An ONNX file's bytes. The model has a real architecture and random weights, so its answers mean nothing.
[[nodiscard]] std::string generateModel(const std::string& name, std::uint32_t seed = 1);

} // namespace splitscope
