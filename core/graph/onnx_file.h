#pragma once

#include <memory>
#include <string>

namespace onnx {
class ModelProto;
}

namespace splitscope {

/// A model in memory with its external weights, so that nothing that later happens to its files can change it.
struct OnnxFile {
    /// The file's, without its extension.
    std::string name;
    /// Of the file, and then of the external weights.
    std::string sha256;
    std::shared_ptr<onnx::ModelProto> proto;
};

/// Throws an InputError that names the file.
[[nodiscard]] OnnxFile readOnnxFile(const std::string& path);

} // namespace splitscope
