#include "vlfs/chip.h"

#include <bit>

namespace splitscope {
namespace {

constexpr double kNewestWeight = 0.2;

} // namespace

std::span<const Setting<ChipSettings>> ChipSettings::fields() {
    using S = ChipSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"dispatch_us", &S::dispatchUs, 0, 1e4, "The dispatcher's time for each task"},
        {"switch_us", &S::switchUs, 0, 1e4, "Its time to turn to another instance"},
        {"host_us", &S::hostUs, 0, 1e4, "The delay of the host's loop, from one acknowledgement to the next dispatch"},
        {"skip_us", &S::skipUs, 0, 1e4, "The host's time to pass an instance over"},
        {"queue_depth", &S::queueDepth, 1, 65'536, "How many tasks an instance's queue on the device holds"},
        {"window_us", &S::windowUs, 10, 1e7, "The time that each reward is computed over"},
    });
    return kFields;
}

Chip::Chip(const Workload& workload, const ChipSettings& settings)
    : view_{settings, 0, std::vector<InstanceView>(workload.instances.size()), workload.instances.size() - 1},
      depth_(static_cast<std::size_t>(settings.queueDepth)),
      devices_(workload.instances.size(), {.estimatesUs = std::vector<double>(std::bit_ceil(depth_))}) {
    for (std::size_t index = 0; auto& instance : view_.instances) {
        instance.tasks_ = workload.instances[index++].tasks;
        instance.kernelUs_.resize(
            instance.tasks_.empty() ? 0 : std::ranges::max(instance.tasks_, {}, &Task::kernel).kernel + 1);
        run_.startsUs.emplace_back().reserve(instance.tasks_.size());
    }
}

double Chip::finishUs(std::size_t instance, std::size_t task) const {
    return run_.startsUs[instance][task] + view_.instances[instance].tasks_[task].durationUs;
}

inline double Chip::refresh(std::size_t index) {
    auto& instance = view_.instances[index];
    auto& device = devices_[index];
    const double nowUs = view_.nowUs;
    const auto tasks = instance.tasks_;
    const auto estimateOf = [&](std::size_t task) {
        return device.estimatesUs[task & (device.estimatesUs.size() - 1)];
    };
    while (instance.submitted_ < tasks.size() && tasks[instance.submitted_].submitUs <= nowUs) {
        ++instance.submitted_;
    }
    for (; instance.queued() > 0 && finishUs(index, instance.finished_) <= nowUs; ++instance.finished_) {
        const auto& task = tasks[instance.finished_];
        auto& kernelUs = instance.kernelUs_[task.kernel];
        kernelUs += (task.durationUs - kernelUs) * (kernelUs > 0 ? kNewestWeight : 1);
        instance.meanUs_ += (task.durationUs - instance.meanUs_) * (instance.finished_ > 0 ? kNewestWeight : 1);
        device.estimatedUs -= estimateOf(instance.finished_);
    }
    instance.slackUs_ = 0;
    if (instance.queued() > 0) {
        const double ranUs = nowUs - run_.startsUs[index][instance.finished_];
        instance.slackUs_ = std::max(0.0, device.estimatedUs - std::min(ranUs, estimateOf(instance.finished_)));
    }
    instance.isReady_ = instance.waiting() > 0 && instance.queued() < depth_;
    if (instance.dispatched_ == tasks.size()) {
        return kNever;
    }
    return std::max(tasks[instance.dispatched_].submitUs,
                    instance.queued() < depth_ ? 0 : finishUs(index, instance.finished_));
}

void Chip::dispatch(Prediction prediction) {
    const auto& settings = view_.settings;
    const auto index = prediction.instance;
    auto& instance = view_.instances[index];
    auto& device = devices_[index];
    double& nowUs = view_.nowUs;
    Round round{nowUs, 0, static_cast<std::uint32_t>(index),
                static_cast<std::uint32_t>(std::min(prediction.tasks, instance.waiting())), 0};
    nowUs += settings.hostUs + (index != view_.last || run_.rounds.empty() ? settings.switchUs : 0);
    view_.last = index;
    for (auto& next = instance.dispatched_; round.executed < round.predicted; ++round.executed, ++next) {
        if (next >= depth_ && finishUs(index, next - depth_) > nowUs) {
            break;
        }
        if (instance.queued() == depth_) {
            refresh(index);
        }
        nowUs += settings.dispatchUs;
        device.estimatedUs += device.estimatesUs[next & (device.estimatesUs.size() - 1)] = instance.estimateUs(0);
        device.freeAtUs =
            run_.startsUs[index].emplace_back(std::max(nowUs, device.freeAtUs)) + instance.tasks_[next].durationUs;
    }
    round.endUs = nowUs;
    run_.rounds.push_back(round);
}

bool Chip::advance(Scheduler& scheduler, double untilUs) {
    while (view_.nowUs < untilUs) {
        double readyUs = kNever;
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            readyUs = std::min(readyUs, refresh(index));
        }
        if (readyUs == kNever) {
            return false;
        }
        if (readyUs > view_.nowUs) {
            view_.nowUs = readyUs;
        } else if (const auto prediction = scheduler.predict(view_); prediction.tasks > 0) {
            dispatch(prediction);
        } else {
            view_.nowUs += view_.settings.skipUs;
        }
    }
    return true;
}

ChipRun simulate(const Workload& workload, const ChipSettings& settings, Scheduler& scheduler) {
    Chip chip(workload, settings);
    chip.advance(scheduler);
    return std::move(chip).run();
}

} // namespace splitscope
