#pragma once

#include "model/profile.h"
#include "model/trace.h"

#include <memory>
#include <span>
#include <string_view>

namespace splitscope {

/// A file of sample_profiles/, built into the program.
struct SampleFile {
    std::string_view name;
    std::string_view text;
};

[[nodiscard]] std::span<const SampleFile> sampleModels();
[[nodiscard]] std::span<const SampleFile> sampleTraces();
[[nodiscard]] std::shared_ptr<const Profile> sampleProfile(std::string_view name);
[[nodiscard]] std::shared_ptr<const Trace> sampleTrace(std::string_view name);

} // namespace splitscope
