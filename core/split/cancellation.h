#pragma once

#include <functional>

namespace splitscope {

/// Long work asks this now and then, and gives up once it says so. An empty one never does.
using IsCancelled = std::function<bool()>;

} // namespace splitscope
