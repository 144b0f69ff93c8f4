#include "telemetry/query/chips.h"

#include <cstring>

namespace splitscope {
namespace {

RewardInput rewardInputAt(const std::vector<const InstanceData*>& instances, TimeUs time) {
    RewardInput input;
    for (const auto* instance : instances) {
        const auto sample = instance->samples.currentAt(time);
        const auto value = [&](std::size_t column) { return sample ? sample->values[column] : kMissing; };
        input.utilizationPercent.push_back(value(ChipColumn::UtilizationPercent));
        input.waits.push_back(value(ChipColumn::WaitUs));
        if (!isMissing(value(ChipColumn::PredictedTasks) + value(ChipColumn::ExecutedTasks))) {
            input.predictedTasks = valueOr(input.predictedTasks, 0) + value(ChipColumn::PredictedTasks);
            input.executedTasks = valueOr(input.executedTasks, 0) + value(ChipColumn::ExecutedTasks);
        }
    }
    return input;
}

/// Instance 10 comes after instance 9.
bool inNaturalOrder(const InstanceData* a, const InstanceData* b) {
    const int byChip = strverscmp(a->chip.c_str(), b->chip.c_str());
    return (byChip != 0 ? byChip : strverscmp(a->name.c_str(), b->name.c_str())) < 0;
}

} // namespace

ChipsData chipsAt(const Snapshot& snapshot, const std::string& chip, TimeRange range, TimeUs cursor, int binCount) {
    std::vector<const InstanceData*> instances;
    instances.reserve(snapshot.instances.size());
    for (const auto& instance : snapshot.instances) {
        // Frames can name an instance that never reports.
        if (!instance->samples.empty()) {
            instances.push_back(instance.get());
        }
    }
    std::ranges::sort(instances, inNaturalOrder);

    ChipsData data{.range = range};
    for (const auto* instance : instances) {
        auto& row = data.instances.emplace_back(
            InstanceRow{instance->chip, instance->name, instance->samples.bins(range, binCount)});
        if (const auto sample = instance->samples.currentAt(cursor)) {
            row.utilizationPercent = sample->values[ChipColumn::UtilizationPercent];
            row.waitUs = sample->values[ChipColumn::WaitUs];
        }
        if (instance == instances.front() || instance->chip == chip) {
            data.chip = instance->chip;
        }
    }

    std::erase_if(instances, [&](const InstanceData* instance) { return instance->chip != data.chip; });
    data.rewardInput = rewardInputAt(instances, cursor);
    const TimeUs step = range.length() / std::max(binCount, 1) + 1;
    for (TimeUs time = range.start / step * step; time < range.end + step; time += step) {
        data.rewards.push_back({time, computeReward(rewardInputAt(instances, time))});
    }
    return data;
}

} // namespace splitscope
