#pragma once

#include "model/profile.h"

namespace splitscope {

/// The edge's times from one measurement of a model, and the cloud's from another. A codec is kept where both timed
/// it. Throws an InputError if they are not of the same model, input shapes and preprocessing.
[[nodiscard]] Profile joinProfiles(Profile edge, const Profile& cloud);

} // namespace splitscope
