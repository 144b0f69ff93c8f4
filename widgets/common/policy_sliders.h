#pragma once

#include "common/value_slider.h"

#include <vector>

namespace splitscope {

/// A slider for one of a policy's settings. Its name is the setting's key.
struct PolicySlider {
    const char* policy;
    const char* key;
    ValueSlider* slider;
};

/// Those of `adaptive`, then those of `threshold`. The caller gives them a parent.
[[nodiscard]] std::vector<PolicySlider> makePolicySliders();

} // namespace splitscope
