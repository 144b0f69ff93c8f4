#include "model/trace.h"

#include "model/units.h"

#include <algorithm>
#include <utility>

namespace splitscope {
namespace {

struct Laps {
    double whole;
    double rest;
};

Laps inLaps(double value, double lap) {
    if (value >= 0 && value < lap) {
        return {0, value};
    }
    const double rest = std::fmod(value, lap);
    return {std::round((value - rest) / lap), rest};
}

/// The first index at which `isBefore` fails. The search spreads out from a guess, since steps are mostly even and
/// uploads short.
template <typename Test>
std::size_t firstNot(const std::vector<double>& values, double value, double guess, const Test& isBefore) {
    auto first = guess > 0 ? std::min(static_cast<std::size_t>(guess), values.size() - 1) : 0;
    auto end = first + 1;
    for (std::size_t step = 1; first > 0 && !isBefore(values[first], value); step *= 4) {
        end = std::exchange(first, first - std::min(first, step));
    }
    for (std::size_t step = 1; end < values.size() && isBefore(values[end], value); step *= 4) {
        first = std::exchange(end, std::min(values.size(), end + step));
    }
    const auto* found = std::partition_point(values.data() + first, values.data() + end,
                                             [&](double of) { return isBefore(of, value); });
    return static_cast<std::size_t>(found - values.data());
}

/// The value of `to` where `from` is `value`, within the step that ends at index `end`.
double interpolate(const std::vector<double>& from, const std::vector<double>& to, std::size_t end, double value) {
    const double span = from[end] - from[end - 1];
    return to[end - 1] + (span > 0 ? (value - from[end - 1]) / span * (to[end] - to[end - 1]) : 0);
}

} // namespace

Trace::Trace(const std::vector<Step>& steps) {
    timesMs_.reserve(steps.size() + 1);
    sentBytes_.reserve(steps.size() + 1);
    for (const auto& step : steps) {
        timesMs_.push_back(step.endMs);
        sentBytes_.push_back(sentBytes_.back() + step.bytes);
    }
    stepsPerMs_ = static_cast<double>(steps.size()) / durationMs();
}

double Trace::meanMbps(double startMs, double endMs) const {
    return std::max(0.0, (bytesBy(endMs) - bytesBy(startMs)) / kBytesPerMsPerMbps / (endMs - startMs));
}

double Trace::bytesBy(double timeMs) const {
    const auto [laps, rest] = inLaps(timeMs, durationMs());
    const auto end = firstNot(timesMs_, rest, rest * stepsPerMs_, std::less_equal());
    return laps * sentBytes_.back() + interpolate(timesMs_, sentBytes_, end, rest);
}

double Trace::uploadEndMs(double startMs, double bytes) const {
    if (carriesNothing()) {
        return kNever;
    }
    // Without the slack, rounding could push an upload that exactly fills a burst past the outage that follows it.
    constexpr double kSlackBytes = 1e-6;
    if (bytes <= kSlackBytes) {
        return startMs;
    }
    const auto [laps, rest] = inLaps(bytesBy(startMs) + bytes - kSlackBytes, sentBytes_.back());
    const auto end = firstNot(sentBytes_, rest, inLaps(startMs, durationMs()).rest * stepsPerMs_, std::less());
    return std::max(startMs,
                    laps * durationMs() + interpolate(sentBytes_, timesMs_, std::max<std::size_t>(end, 1), rest));
}

} // namespace splitscope
