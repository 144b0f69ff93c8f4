#include "vlfs/returns.h"

#include <numeric>

namespace splitscope {
namespace {

constexpr double kBinsInAHorizon = 40;
/// A wait term of −1 is a mean wait that the dispatcher has made this much longer.
constexpr double kWaitUnitUs = 100;

} // namespace

std::span<const Setting<LearningSettings>> LearningSettings::fields() {
    using S = LearningSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"wait_weight", &S::waitWeight, 0, 1e6, "The wait term's weight beside the published reward; 0 leaves it out"},
        {"horizon_us", &S::horizonUs, 5, 500, "How far ahead an action is held to account"},
        {"learning_rate", &S::learningRate, 1e-6, 0.1, "The size of a step in training"},
        {"online_rate", &S::onlineRate, 0, 0.01, "The size of a step while it learns online"},
    });
    return kFields;
}

Returns::Returns(double fromUs, double toUs, const LearningSettings& settings)
    : settings_(settings), fromUs_(fromUs), toUs_(toUs), binUs_(settings.horizonUs / kBinsInAHorizon),
      bins_(static_cast<std::size_t>((toUs - fromUs) / binUs_) + 2) {}

std::size_t Returns::binOf(double timeUs) const {
    return static_cast<std::size_t>(
        std::clamp((timeUs - fromUs_) / binUs_, 0.0, static_cast<double>(bins_.size() - 1)));
}

void Returns::addRate(double fromUs, double toUs, double perUs) {
    // Each end is shared between two bins, so that a stretch shorter than a bin keeps its sum.
    for (const auto& [timeUs, change] : {std::pair(fromUs, perUs), {toUs, -perUs}}) {
        if (const auto bin = binOf(timeUs); bin + 1 < bins_.size()) {
            const double late = std::max(0.0, (timeUs - fromUs_) / binUs_ - static_cast<double>(bin));
            bins_[bin] += change * (1 - late);
            bins_[bin + 1] += change * late;
        }
    }
}

void Returns::addWindow(double endUs, double lengthUs, double reward) {
    addRate(endUs - lengthUs, endUs, valueOr(reward, 0));
}

void Returns::addWaits(const Workload& workload, const ChipRun& run) {
    const double weight = settings_.waitWeight * std::min(toUs_, workload.lengthUs) / kWaitUnitUs /
                          static_cast<double>(workload.instances.size());
    for (std::size_t index = 0; const auto& instance : workload.instances) {
        const auto& tasks = instance.tasks;
        const auto& startsUs = run.startsUs[index++];
        const auto submitted =
            static_cast<double>(std::ranges::upper_bound(tasks, toUs_, {}, &Task::submitUs) - tasks.begin());
        auto task = static_cast<std::size_t>(std::ranges::upper_bound(startsUs, toUs_) - startsUs.begin());
        // Those up to the moment when the instance next runs out of work.
        for (double delayed = submitted - static_cast<double>(task); task > 0 && startsUs[task - 1] >= fromUs_;) {
            --task;
            const double freeUs = task > 0 ? startsUs[task - 1] + tasks[task - 1].durationUs : 0;
            if (++delayed; startsUs[task] > freeUs) {
                addRate(std::max(freeUs, tasks[task].submitUs), startsUs[task], -weight * delayed / submitted);
            }
            delayed = tasks[task].submitUs > freeUs ? 0 : delayed;
        }
    }
}

void Returns::discount() {
    std::partial_sum(bins_.begin(), bins_.end(), bins_.begin());
    const double kept = std::exp(-1 / kBinsInAHorizon);
    std::partial_sum(bins_.rbegin(), bins_.rend(), bins_.rbegin(),
                     [&](double later, double now) { return now + kept * later; });
}

} // namespace splitscope
