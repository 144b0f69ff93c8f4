#pragma once

#include <rapidcheck.h>

namespace splitscope::test {

/// A whole number for a property test, from the full range however small the case is.
inline double pick(int from, int below) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(from, below));
}

} // namespace splitscope::test
