#pragma once

#include <vector>

namespace splitscope {

/// Link capacity as a step function that starts at 0 ms and repeats at its end.
class Trace {
public:
    /// The link carries `bytes` evenly between the end of the step before and `endMs`.
    struct Step {
        double endMs;
        double bytes;
    };

    /// Ends never fall, and the last is above 0.
    explicit Trace(const std::vector<Step>& steps);

    [[nodiscard]] double durationMs() const { return timesMs_.back(); }
    [[nodiscard]] bool carriesNothing() const { return sentBytes_.back() == 0; }
    [[nodiscard]] double meanMbps() const { return meanMbps(0, durationMs()); }
    [[nodiscard]] double meanMbps(double startMs, double endMs) const;
    /// What the link could have carried since 0 ms.
    [[nodiscard]] double bytesBy(double timeMs) const;
    /// Infinite if the link carries nothing.
    [[nodiscard]] double uploadEndMs(double startMs, double bytes) const;

private:
    std::vector<double> timesMs_{0.0};
    std::vector<double> sentBytes_{0.0};
    double stepsPerMs_ = 0;
};

} // namespace splitscope
