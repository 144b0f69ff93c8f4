#include "split/policy.h"

namespace splitscope {

std::string reasonFor(const Decision& decision) {
    switch (decision.cause) {
    case Cause::Faster:
        return "faster at " + formatMbps(decision.mbps);
    case Cause::BelowFloor:
        return formatMbps(decision.mbps) + " is below the floor";
    case Cause::UploadsLose:
        return "uploads lose at " + formatMbps(decision.mbps);
    case Cause::NoCloud:
        return "the cloud is not ready";
    case Cause::Hindsight:
        return "best in hindsight";
    case Cause::Pinned:
        return "pinned by a command";
    case Cause::Commanded:
        return "back to the policy";
    case Cause::Fixed:
        break;
    }
    return "fixed by the policy";
}

} // namespace splitscope
