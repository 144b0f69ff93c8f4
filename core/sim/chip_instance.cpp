#include "sim/chip_instance.h"

#include <utility>

namespace splitscope {
namespace {

constexpr double kTaskUs = 8;
constexpr double kDispatchUs = 30;
constexpr double kMaxLoad = 0.97;
constexpr double kTasksInARound = 100;

} // namespace

ChipInstance::ChipInstance(std::string chip, std::string name, double usualLoad, std::uint64_t seed)
    : chip_(std::move(chip)), name_(std::move(name)), usualLoad_(usualLoad), otherLoad_(usualLoad), random_(seed) {}

void ChipInstance::serve(FrameReport& frame) {
    servedMs_ += frame.cloudMs;
    frame.chip = chip_;
    frame.instance = name_;
}

double ChipInstance::slowdown() const {
    return 1 + otherLoad_ * otherLoad_ / 2;
}

ChipRecord ChipInstance::closeWindow(double windowMs) {
    std::normal_distribution<double> noise;
    otherLoad_ = std::clamp(otherLoad_ + 0.08 * (usualLoad_ - otherLoad_) + 0.035 * noise(random_), 0.0, 0.9);
    const double load = std::min(kMaxLoad, otherLoad_ + std::exchange(servedMs_, 0) / windowMs);
    const double predicted = std::round(load * kTasksInARound);
    const double held = std::round(predicted * std::min(1.0, 0.12 * load * std::abs(noise(random_))));
    // The wait is that of an M/D/1 queue behind the dispatcher.
    return {.chip = chip_,
            .instance = name_,
            .utilizationPercent = std::round(1000 * load) / 10,
            .waitUs = std::round(10 * (kDispatchUs + kTaskUs * load / (2 * (1 - load)))) / 10,
            .predictedTasks = predicted,
            .executedTasks = predicted - held};
}

} // namespace splitscope
