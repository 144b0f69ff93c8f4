#pragma once

#include "gateway/gateway.h"

#include <random>

namespace splitscope {

/// A modelled share of a cloud chip: other tenants' wandering load, plus the frames that it serves.
class ChipInstance {
public:
    ChipInstance(std::string chip, std::string name, double usualLoad, std::uint64_t seed);

    void serve(FrameReport& frame);
    /// How many times longer than profiled a frame takes here now.
    [[nodiscard]] double slowdown() const;
    /// Ends a window of `windowMs`, and says how it went.
    [[nodiscard]] ChipRecord closeWindow(double windowMs);

private:
    std::string chip_;
    std::string name_;
    double usualLoad_;
    double otherLoad_;
    double servedMs_ = 0;
    std::mt19937_64 random_;
};

} // namespace splitscope
