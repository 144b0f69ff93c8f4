#pragma once

#include "model/kernels.h"
#include "model/settings.h"

#include <algorithm>

namespace splitscope {

struct ChipSettings {
    double dispatchUs = 1;
    double switchUs = 0.5;
    double hostUs = 1;
    double skipUs = 0.5;
    double queueDepth = 128;
    double windowUs = 250;

    [[nodiscard]] static std::span<const Setting<ChipSettings>> fields();
};

/// One instance as a driver knows it: what has been submitted and what has finished, and no duration before its end.
class InstanceView {
public:
    /// On the host, yet to be dispatched.
    [[nodiscard]] std::size_t waiting() const { return submitted_ - dispatched_; }
    /// On the device, with the one that runs.
    [[nodiscard]] std::size_t queued() const { return dispatched_ - finished_; }
    [[nodiscard]] std::size_t submitted() const { return submitted_; }
    /// Whether a task waits, and the device has room for it.
    [[nodiscard]] bool isReady() const { return isReady_; }
    /// When the oldest waiting task was submitted.
    [[nodiscard]] double oldestUs() const { return tasks_[dispatched_].submitUs; }

    /// Of the tasks that have finished, with the newer counting more.
    [[nodiscard]] double meanUs() const { return meanUs_; }
    /// For a waiting task, by earlier runs of its kernel.
    [[nodiscard]] double estimateUs(std::size_t position) const {
        const double known = kernelUs_[tasks_[dispatched_ + position].kernel];
        return known > 0 ? known : meanUs_;
    }
    /// By those estimates, how long the device has work for.
    [[nodiscard]] double slackUs() const { return slackUs_; }
    /// The share of all its tasks so far that wait: what a microsecond of idling adds to its mean wait.
    [[nodiscard]] double urgency() const {
        return static_cast<double>(waiting()) / static_cast<double>(submitted_ + 1);
    }

private:
    friend class Chip;
    static constexpr double kFirstGuessUs = 5;

    std::span<const Task> tasks_;
    std::size_t submitted_ = 0;
    std::size_t dispatched_ = 0;
    std::size_t finished_ = 0;
    bool isReady_ = false;
    double meanUs_ = kFirstGuessUs;
    double slackUs_ = 0;
    std::vector<double> kernelUs_;
};

/// All that a scheduler is shown. At least one instance is ready.
struct DriverView {
    ChipSettings settings;
    double nowUs = 0;
    std::vector<InstanceView> instances;
    /// The one that the dispatcher last served; serving another costs a switch.
    std::size_t last = 0;

    /// The next that is ready, going round from the one after `from`.
    [[nodiscard]] std::size_t readyAfter(std::size_t from) const {
        do {
            from = from + 1 < instances.size() ? from + 1 : 0;
        } while (!instances[from].isReady());
        return from;
    }
};

/// What the host predicts that the dispatcher should do next.
struct Prediction {
    std::size_t instance = 0;
    /// No more than wait are asked for. 0 passes the instance over.
    std::size_t tasks = 0;
};

class Scheduler {
public:
    virtual ~Scheduler() = default;

    /// The instance must be ready.
    [[nodiscard]] virtual Prediction predict(const DriverView& view) = 0;
};

} // namespace splitscope
