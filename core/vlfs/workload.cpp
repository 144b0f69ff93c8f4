#include "vlfs/workload.h"

#include "model/text.h"
#include "vlfs/random.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace splitscope {
namespace {

constexpr double kUsualLengthUs = 100'000;
constexpr double kMeanSpellUs = 1500;

/// Bursts of the same tasks, again and again.
struct Pattern {
    /// With their times from the start of the burst.
    std::vector<Task> burst;
    double periodUs = 0;
    bool isRandom = false;
    /// Of each task's duration.
    double spread = 0;
};

std::vector<Task> burstOf(double count, double durationUs) {
    return std::vector(static_cast<std::size_t>(std::max(1.0, count)), Task{0, durationUs});
}

double workUs(const std::vector<Task>& tasks) {
    return std::accumulate(tasks.begin(), tasks.end(), 0.0,
                           [](double sum, const Task& task) { return sum + task.durationUs; });
}

/// `tasksPerUs` is this instance's share of what the dispatcher can take.
Pattern randomPattern(Random& random, double tasksPerUs) {
    Pattern pattern;
    const double choice = random.unit();
    if (choice < 0.3) {
        const double count = random.scaleBetween(16, 160);
        pattern.burst = burstOf(count, random.scaleBetween(1, 6));
    } else if (choice < 0.6) {
        pattern = {burstOf(1, random.scaleBetween(2, 20)), random.scaleBetween(40, 400), true};
    } else {
        // As a model's layers: some long, many short, and launched one by one or all at once.
        const double usualUs = random.scaleBetween(2, 40);
        const double gapUs = random.unit() < 0.5 ? 0 : random.between(1, 10);
        const auto count = static_cast<std::uint32_t>(random.scaleBetween(4, 100));
        for (std::uint32_t kernel = 0; kernel < count; ++kernel) {
            pattern.burst.push_back({gapUs * kernel, usualUs * random.factor(0.8), kernel});
        }
        pattern.isRandom = random.unit() < 0.3;
        pattern.spread = random.between(0.05, 0.5);
    }
    const double busyShare = random.between(0.3, pattern.isRandom ? 0.6 : 0.85);
    pattern.periodUs = std::max(
        {pattern.periodUs, workUs(pattern.burst) / busyShare, static_cast<double>(pattern.burst.size()) / tasksPerUs});
    return pattern;
}

Pattern patternOf(InstanceKind kind, const WorkloadSettings& settings) {
    switch (kind) {
    case InstanceKind::Dense:
        return {burstOf(settings.denseTasks, settings.denseTaskUs), settings.densePeriodUs};
    case InstanceKind::Sparse:
        return {burstOf(1, settings.sparseTaskUs), settings.sparseGapUs, true};
    case InstanceKind::Compute:
        return {burstOf(8, 40), 500, false, 0.05};
    default:
        return {burstOf(20, 4), 250, false, 0.5};
    }
}

Pattern patternOf(const TaskStream& list, const WorkloadSettings& settings) {
    Pattern pattern{list.tasks};
    for (double submitUs = 0; auto& task : pattern.burst) {
        task.submitUs = submitUs;
        submitUs += settings.launchUs;
    }
    pattern.periodUs = std::max({1.0, 100 * workUs(list.tasks) / settings.listLoadPercent,
                                 settings.launchUs * static_cast<double>(list.tasks.size())});
    return pattern;
}

class Maker {
public:
    Maker(const WorkloadSpec& spec, double lengthUs)
        : settings_(spec.settings), random_(spec.seed), workload_{{}, lengthUs} {}

    void add(std::string name, const Pattern& pattern) {
        // Its own numbers, so that a change to one instance leaves the others as they were.
        Random random(random_.seed());
        auto& tasks = workload_.instances.emplace_back(TaskStream{std::move(name)}).tasks;
        const double lengthUs = workload_.lengthUs;
        double pace = 1;
        double spellEndUs = 0;
        for (double atUs = random.unit() * std::min(pattern.periodUs, lengthUs / 2); atUs < lengthUs;) {
            for (const auto& [offsetUs, durationUs, kernel] : pattern.burst) {
                // A burst that overtakes the one before is launched behind it.
                if (const double submitUs = std::max(atUs + offsetUs, tasks.empty() ? 0 : tasks.back().submitUs);
                    submitUs < lengthUs) {
                    tasks.push_back({submitUs,
                                     pattern.spread > 0 ? durationUs * random.factor(pattern.spread) : durationUs,
                                     kernel});
                }
            }
            count(pattern.burst.size());
            if (settings_.changePercent > 0 && atUs >= spellEndUs) {
                pace = 1 - random.unit() * settings_.changePercent / 100;
                spellEndUs = atUs + random.exponential(kMeanSpellUs);
            }
            atUs += (pattern.isRandom ? random.exponential(pattern.periodUs) : pattern.periodUs) / pace;
        }
    }

    void add(const TaskStream& recorded) {
        if (!recorded.hasSubmitTimes) {
            add(recorded.name, patternOf(recorded, settings_));
            return;
        }
        auto& tasks = workload_.instances.emplace_back(recorded).tasks;
        std::erase_if(tasks, [this](const Task& task) { return task.submitUs >= workload_.lengthUs; });
        count(tasks.size());
    }

    void addMix(std::size_t instances) {
        Random random(random_.seed());
        const double tasksPerUs = random.between(0.3, 0.9) / static_cast<double>(instances);
        for (std::size_t number = 1; number <= instances; ++number) {
            add(fmt::format("mix {}", number), randomPattern(random, std::min(0.45, tasksPerUs)));
        }
    }

    Workload finish() && { return std::move(workload_); }

private:
    void count(std::size_t tasks) {
        tasks_ += tasks;
        if (tasks_ > kMostLabTasks) {
            throw InputError("the workload has over {} million tasks; shorten it with duration_ms",
                             kMostLabTasks / 1'000'000);
        }
    }

    const WorkloadSettings& settings_;
    Random random_;
    Workload workload_;
    std::size_t tasks_ = 0;
};

} // namespace

std::size_t Workload::taskCount() const {
    return std::accumulate(instances.begin(), instances.end(), std::size_t{0},
                           [](std::size_t sum, const TaskStream& instance) { return sum + instance.tasks.size(); });
}

std::span<const Setting<WorkloadSettings>> WorkloadSettings::fields() {
    using S = WorkloadSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"dense_tasks", &S::denseTasks, 1, 1e5, "How many tasks a dense instance submits at once"},
        {"dense_task_us", &S::denseTaskUs, 0.01, 1e6, "How long each of them runs"},
        {"dense_period_us", &S::densePeriodUs, 1, 1e7, "The time from one such burst to the next"},
        {"sparse_task_us", &S::sparseTaskUs, 0.01, 1e6, "How long a sparse instance's task runs"},
        {"sparse_gap_us", &S::sparseGapUs, 0.1, 1e7, "The mean time between two of them"},
        {"change_percent", &S::changePercent, 0, 95, "How far an instance's load may fall, in spells of about 1.5 ms"},
        {"list_load_percent", &S::listLoadPercent, 1, 100, "How busy a list of kernels keeps its instance"},
        {"launch_us", &S::launchUs, 0, 1e4, "The time between two launches from such a list"},
        {"duration_ms", &S::durationMs, 0, 6e5, "How long tasks are submitted; 0 is the longest trace, or else 100"},
    });
    return kFields;
}

bool WorkloadSpec::add(std::string_view word) {
    const auto name = keyword(takeLine(word, ':'));
    const auto* const kind = std::ranges::find(kInstanceKindNames, name);
    if (kind == kInstanceKindNames.end() && name != "reference") {
        return false;
    }
    std::size_t number = name == "mix" ? 8 : 1;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    if (!word.empty() && (error != std::errc() || end != word.end() || number < 1 || number > kMostLabInstances)) {
        throw InputError("{}:{}: the count must be a whole number from 1 to {}", name, word, kMostLabInstances);
    }
    if (name == "reference") {
        count(InstanceKind::Dense) += number;
        count(InstanceKind::Sparse) += number;
    } else {
        counts.at(static_cast<std::size_t>(kind - kInstanceKindNames.begin())) += number;
    }
    return true;
}

Workload makeWorkload(const WorkloadSpec& spec) {
    const auto instances = std::accumulate(spec.counts.begin(), spec.counts.end(), spec.recorded.size());
    if (instances < 1 || instances > kMostLabInstances) {
        throw InputError("the workload has {} instances, but needs from 1 to {}", instances, kMostLabInstances);
    }
    double tracedUs = 0;
    for (const auto& stream : spec.recorded) {
        if (stream->hasSubmitTimes && !stream->tasks.empty()) {
            tracedUs = std::max(tracedUs, stream->tasks.back().submitUs + stream->tasks.back().durationUs + 1);
        }
    }
    Maker maker(spec, spec.settings.durationMs > 0 ? std::max(1.0, 1000 * spec.settings.durationMs)
                      : tracedUs > 0               ? tracedUs
                                                   : kUsualLengthUs);
    for (const auto kind : {InstanceKind::Dense, InstanceKind::Sparse, InstanceKind::Compute, InstanceKind::Memory}) {
        const auto index = static_cast<std::size_t>(kind);
        for (std::size_t number = 1; number <= spec.counts.at(index); ++number) {
            const std::string name = kInstanceKindNames.at(index);
            maker.add(spec.counts.at(index) > 1 ? fmt::format("{} {}", name, number) : name,
                      patternOf(kind, spec.settings));
        }
    }
    if (spec.counts.back() > 0) {
        maker.addMix(spec.counts.back());
    }
    for (const auto& stream : spec.recorded) {
        maker.add(*stream);
    }
    return std::move(maker).finish();
}

} // namespace splitscope
