#include "vlfs/heuristics.h"

#include "vlfs/score.h"

namespace splitscope {

Prediction DrainScheduler::predict(const DriverView& view) {
    const auto instance = view.instances[view.last].isReady() ? view.last : view.readyAfter(view.last);
    return {instance, view.instances[instance].waiting()};
}

Prediction SlackScheduler::predict(const DriverView& view) {
    constexpr double kLeastUs = 1e-3;
    constexpr double kLeastSpare = 0.2;
    constexpr double kLapsCovered = 1.5;
    constexpr double kMostTasks = 64;
    const double overheadUs = view.settings.hostUs + view.settings.switchUs + kLeastUs;
    // What its idling would cost, times how near that is, times how long one task puts it off.
    const auto claimOf = [&](const InstanceView& instance) {
        const double nearness = 1 / (1 + instance.slackUs() / (2 * overheadUs));
        return instance.isReady() ? instance.urgency() * nearness * nearness * instance.meanUs() : -1;
    };
    const auto& chosen = *std::ranges::max_element(view.instances, {}, claimOf);
    // A lap of the ready instances pays its overheads out of the time that feeding them leaves the dispatcher.
    double spare = 1;
    double lapOverheadUs = 0;
    for (const auto& instance : view.instances) {
        if (const auto waiting = static_cast<double>(instance.waiting()); instance.isReady()) {
            spare -= view.settings.dispatchUs / (instance.meanUs() + kLeastUs) * waiting / (waiting + 4);
            lapOverheadUs += overheadUs;
        }
    }
    const double tasks = 2 + kLapsCovered * lapOverheadUs / std::max(spare, kLeastSpare) / (chosen.meanUs() + kLeastUs);
    return {static_cast<std::size_t>(&chosen - view.instances.data()),
            static_cast<std::size_t>(std::min(std::ceil(tasks), kMostTasks))};
}

BestQuota searchQuota(const Workload& workload, const ChipSettings& settings) {
    BestQuota best;
    for (const std::size_t quota : {1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128}) {
        QuotaScheduler scheduler(quota);
        if (const double waitUs = meanWaitUs(workload, simulate(workload, settings, scheduler));
            waitUs < best.meanWaitUs) {
            best = {quota, waitUs};
        }
    }
    return best;
}

} // namespace splitscope
