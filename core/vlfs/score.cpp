#include "vlfs/score.h"

namespace splitscope {
namespace {

/// Of the values that are not missing.
class Mean {
public:
    void add(double value) {
        sum_ += valueOr(value, 0);
        count_ += isMissing(value) ? 0 : 1;
    }
    [[nodiscard]] double value() const { return count_ > 0 ? sum_ / count_ : kMissing; }

private:
    double sum_ = 0;
    double count_ = 0;
};

double meanWaitOf(const std::vector<Task>& tasks, const std::vector<double>& startsUs) {
    Mean wait;
    for (std::size_t task = 0; task < startsUs.size(); ++task) {
        wait.add(startsUs[task] - tasks[task].submitUs);
    }
    return wait.value();
}

double p99Of(std::span<double> values) {
    if (values.empty()) {
        return kMissing;
    }
    const auto rank =
        values.begin() + static_cast<std::ptrdiff_t>(std::ceil(0.99 * static_cast<double>(values.size()))) - 1;
    std::ranges::nth_element(values, rank);
    return *rank;
}

} // namespace

RewardWindows::RewardWindows(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                             const RewardSettings& settings)
    : workload_(workload), run_(run), windowUs_(chip.windowUs), settings_(settings), tasks_(workload.instances.size()),
      input_{std::vector<double>(tasks_.size()), std::vector<double>(tasks_.size())} {}

Reward RewardWindows::next() {
    const double fromUs = static_cast<double>(windows_) * windowUs_;
    const double toUs = nextEndUs();
    ++windows_;
    for (std::size_t index = 0; index < tasks_.size(); ++index) {
        const auto& tasks = workload_.instances[index].tasks;
        const auto& startsUs = run_.startsUs[index];
        double busyUs = 0;
        Mean wait;
        for (auto task = tasks_[index]; task < startsUs.size() && startsUs[task] < toUs; ++task) {
            const double endUs = startsUs[task] + tasks[task].durationUs;
            busyUs += std::min(endUs, toUs) - std::max(startsUs[task], fromUs);
            wait.add(startsUs[task] >= fromUs ? startsUs[task] - tasks[task].submitUs : kMissing);
            tasks_[index] += endUs <= toUs ? 1 : 0;
        }
        input_.utilizationPercent[index] = 100 * busyUs / windowUs_;
        input_.waits[index] = wait.value();
    }
    input_.predictedTasks = input_.executedTasks = kMissing;
    for (; round_ < run_.rounds.size() && run_.rounds[round_].startUs < toUs; ++round_) {
        input_.predictedTasks = valueOr(input_.predictedTasks, 0) + run_.rounds[round_].predicted;
        input_.executedTasks = valueOr(input_.executedTasks, 0) + run_.rounds[round_].executed;
    }
    return computeReward(input_, settings_);
}

double meanWaitUs(const Workload& workload, const ChipRun& run) {
    Mean all;
    for (std::size_t index = 0; const auto& instance : workload.instances) {
        all.add(meanWaitOf(instance.tasks, run.startsUs[index++]));
    }
    return all.value();
}

Reward meanReward(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                  const RewardSettings& settings) {
    constexpr std::array kTerms{&Reward::utilization, &Reward::cv, &Reward::balance, &Reward::deviation,
                                &Reward::total};
    std::array<Mean, kTerms.size()> means;
    for (RewardWindows windows(workload, run, chip, settings);
         windows.nextEndUs() <= std::max(workload.lengthUs, chip.windowUs);) {
        const auto reward = windows.next();
        for (std::size_t term = 0; term < kTerms.size(); ++term) {
            means.at(term).add(reward.*kTerms.at(term));
        }
    }
    return {means[0].value(), means[1].value(), means[2].value(), means[3].value(), means[4].value()};
}

ChipScore scoreOf(const Workload& workload, const ChipRun& run, const ChipSettings& chip,
                  const RewardSettings& settings) {
    ChipScore score{.reward = meanReward(workload, run, chip, settings)};
    std::vector<double> waits;
    waits.reserve(workload.taskCount());
    for (std::size_t index = 0; const auto& [name, tasks, hasSubmitTimes] : workload.instances) {
        const auto& startsUs = run.startsUs[index++];
        auto& instance = score.instances.emplace_back(InstanceScore{.meanWaitUs = meanWaitOf(tasks, startsUs)});
        double busyUs = 0;
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            instance.totalUs = startsUs[task] + tasks[task].durationUs;
            busyUs += std::max(0.0, std::min(instance.totalUs, workload.lengthUs) - startsUs[task]);
            waits.push_back(startsUs[task] - tasks[task].submitUs);
        }
        instance.utilizationPercent = 100 * busyUs / workload.lengthUs;
        instance.p99WaitUs = p99Of(std::span(waits).last(tasks.size()));
        score.all.utilizationPercent += instance.utilizationPercent / static_cast<double>(workload.instances.size());
        score.all.totalUs = std::fmax(score.all.totalUs, instance.totalUs);
    }
    score.all.meanWaitUs = meanWaitUs(workload, run);
    score.all.p99WaitUs = p99Of(waits);
    return score;
}

} // namespace splitscope
