#pragma once

#include "model/trace.h"

#include <string>

namespace splitscope::traces {

/// Refuses a trace that has no length, or too much.
[[nodiscard]] Trace traceOfSteps(const std::vector<Trace::Step>& steps);

/// Refuses a rate that no link has.
[[nodiscard]] double checkedMbps(double mbps);

/// Rates one after the other. One that would last no time is dropped.
class StepList {
public:
    void reserve(std::size_t count) { steps_.reserve(count); }
    void holdUntil(double endMs, double mbps);
    void holdFor(double lengthMs, double mbps) { holdUntil(endMs() + lengthMs, mbps); }

    [[nodiscard]] double endMs() const { return steps_.empty() ? 0 : steps_.back().endMs; }
    [[nodiscard]] Trace finish() const { return traceOfSteps(steps_); }

private:
    std::vector<Trace::Step> steps_;
};

/// "1 row" or "2 rows", for a description.
[[nodiscard]] std::string counted(std::size_t count, const char* noun);

} // namespace splitscope::traces
