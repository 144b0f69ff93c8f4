#pragma once

#include "graph/model_builder.h"
#include "runtime/network.h"

namespace splitscope::test {

/// Writes it to the scratch folder, and returns the path.
std::string save(ModelBuilder& builder, const std::string& name);
[[nodiscard]] Network load(ModelBuilder& builder, const std::string& name);

/// A 1x3x32x32 picture through two branches that are listed one after the other, so its best cuts lie across them.
[[nodiscard]] ModelBuilder twoBranchModel(std::uint32_t seed = 1);

[[nodiscard]] Array floats(const std::vector<float>& numbers);

} // namespace splitscope::test
