#include "formats/traces/step_list.h"

#include "model/error.h"
#include "model/units.h"

namespace splitscope::traces {
namespace {

constexpr double kMaxMbps = 1e7;
constexpr double kMaxDurationMs = 366 * 86'400e3;

} // namespace

Trace traceOfSteps(const std::vector<Trace::Step>& steps) {
    if (steps.empty()) {
        throw InputError("the trace has no length; it needs two different times");
    }
    if (steps.back().endMs > kMaxDurationMs) {
        throw InputError("the trace lasts over a year, which is the limit");
    }
    return Trace(steps);
}

double checkedMbps(double mbps) {
    if (isMissing(mbps) || mbps < 0 || mbps > kMaxMbps) {
        throw InputError("the rate is {:g} Mbps, but must be from 0 to {:g}", mbps, kMaxMbps);
    }
    return mbps;
}

void StepList::holdUntil(double endMs, double mbps) {
    if (const double lengthMs = endMs - this->endMs(); lengthMs > 0) {
        steps_.push_back({endMs, mbps * kBytesPerMsPerMbps * lengthMs});
    }
}

std::string counted(std::size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace splitscope::traces
