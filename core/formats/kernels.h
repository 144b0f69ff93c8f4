#pragma once

#include "model/kernels.h"

#include <string_view>

namespace splitscope {

/// A PyTorch profiler trace, with a stream for each of its devices' streams, or a list of kernels. It may be gzipped.
/// Throws an InputError that names the file.
[[nodiscard]] std::vector<TaskStream> readKernels(const std::string& path);

[[nodiscard]] std::vector<TaskStream> kernelsFromTrace(std::string_view json, const std::string& name);
[[nodiscard]] TaskStream kernelsFromList(std::string_view text, const std::string& name);

} // namespace splitscope
