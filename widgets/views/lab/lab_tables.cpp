#include "views/lab/lab_tables.h"

#include "common/display_text.h"
#include "views/chips/reward_plot.h"

namespace splitscope {

TrialModel::TrialModel(QObject* parent)
    : TableModel(
          {{tr("Scheduler"), 132},
           {tr("Mean wait"), 122, Qt::AlignLeft, tr("The mean of the instances' means, from submission to start")},
           {tr("p99"), 68, Qt::AlignRight, tr("Of all tasks' waits")},
           {tr("Busy"), 56, Qt::AlignRight, tr("The mean of the instances' utilisations")},
           {tr("Use"), 58, Qt::AlignRight, tr("The reward's utilisation term")},
           {tr("Balance"), 78, Qt::AlignRight, tr("The reward's balance term")},
           {tr("Deviation"), 88, Qt::AlignRight, tr("The reward's deviation term")},
           {tr("Reward"), 76, Qt::AlignRight, tr("As published, without the wait term that training adds")}},
          parent) {}

void TrialModel::present(std::shared_ptr<const LabResult> result) {
    replaceRows(result ? result->trials.size() : 0, [&] { result_ = std::move(result); });
}

Cell TrialModel::cell(std::size_t row, int column) const {
    const auto& trial = result_->trials[row];
    const auto& [instances, all, reward] = trial.score;
    const auto waitOf = [](const Trial& of) { return of.score.all.meanWaitUs; };
    switch (column) {
    case Name:
        return {shown(trial.name())};
    case MeanWait: {
        const auto least = std::ranges::min_element(result_->trials, {}, waitOf);
        const bool isLeast = all.meanWaitUs == waitOf(*least);
        const auto over =
            isLeast ? tr("least") : QString::asprintf("%+.1f%%", 100 * (all.meanWaitUs / waitOf(*least) - 1));
        return {.text = shown(formatUs(all.meanWaitUs)), .aside = waitOf(*least) > 0 ? over : QString()};
    }
    case P99Wait:
        return {shown(formatUs(all.p99WaitUs))};
    case Utilization:
        return {shown(formatPercent(all.utilizationPercent))};
    default:
        return {.text = rewardText(reward.*rewardTerms().at(static_cast<std::size_t>(column - UtilizationTerm)).value),
                .ink = column == RewardSum ? &Theme::text : &Theme::muted};
    }
}

InstancePairModel::InstancePairModel(QObject* parent)
    : TableModel({{tr("Instance"), 92},
                  {tr("Mean wait"), 130},
                  {tr("Utilisation"), 96},
                  {tr("Total time"), 130, Qt::AlignLeft, tr("Until its last task ended")}},
                 parent) {}

void InstancePairModel::present(std::shared_ptr<const LabResult> result, std::array<std::size_t, 2> trials) {
    replaceRows(result ? result->workload.instances.size() : 0, [&] {
        result_ = std::move(result);
        trials_ = trials;
    });
}

Cell InstancePairModel::cell(std::size_t row, int column) const {
    if (column == Name) {
        return {shown(result_->workload.instances[row].name)};
    }
    const auto textOf = [&](std::size_t trial) {
        const auto& score = result_->trials[trial].score.instances[row];
        return shown(column == Utilization ? formatPercent(score.utilizationPercent)
                                           : formatUs(column == Wait ? score.meanWaitUs : score.totalUs));
    };
    auto before = textOf(trials_[0]);
    const auto after = textOf(trials_[1]);
    // One unit will do for both.
    const auto unit = column == Utilization ? QString("%") : ' ' + after.section(' ', 1);
    before.chop(before.endsWith(unit) ? unit.size() : 0);
    return {before + " → " + after};
}

} // namespace splitscope
