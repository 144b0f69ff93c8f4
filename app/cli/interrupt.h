#pragma once

namespace splitscope {

/// From now on, Ctrl+C and SIGTERM ask the program to finish its files and its report instead of ending it.
void catchInterrupts();
[[nodiscard]] bool wasInterrupted();

} // namespace splitscope
