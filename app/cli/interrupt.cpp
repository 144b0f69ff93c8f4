#include "cli/interrupt.h"

#include <atomic>
#include <csignal>

namespace splitscope {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

void catchInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = SA_RESETHAND; // A second one ends it at once.
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool wasInterrupted() {
    return interrupted;
}

} // namespace splitscope
