#include "vlfs/reward.h"

#include "cli/command.h"
#include "cli/commands.h"

namespace splitscope {
namespace {

struct Options {
    RewardInput input;
    std::optional<double> predicted;
    std::optional<double> executed;
    SettingValues settings;
};

Report reward(const Options& options) {
    auto input = options.input;
    if (options.predicted.has_value() != options.executed.has_value()) {
        throw InputError("--predicted and --executed go together");
    }
    if (!input.waits.empty() && !input.utilizationPercent.empty() &&
        input.waits.size() != input.utilizationPercent.size()) {
        throw InputError("--utilization has {} values and --wait {}; give one of each for every instance",
                         input.utilizationPercent.size(), input.waits.size());
    }
    input.predictedTasks = options.predicted.value_or(kMissing);
    input.executedTasks = options.executed.value_or(kMissing);
    const auto result = computeReward(input, withValues(RewardSettings(), options.settings));
    if (isMissing(result.total)) {
        throw InputError("give --utilization, --wait, or --predicted and --executed");
    }
    Report report;
    const auto add = [&](const char* key, double value, const char* label) {
        report.add(key, value, label, isMissing(value) ? "absent" : fmt::format("{: .3f}", value));
    };
    add("utilization", result.utilization, "Utilisation");
    add("cv", result.cv, "Spread of waits (cv)");
    add("balance", result.balance, "Balance");
    add("deviation", result.deviation, "Deviation");
    add("reward", result.total, "Reward");
    return report;
}

} // namespace

void addRewardCommand(CLI::App& app) {
    Command command(app, "reward", "Compute the vLFS reward, term by term");
    auto& options = command.options<Options>();
    command.numbers("--utilization", options.input.utilizationPercent, 0, 100, "Each instance's percent, as 80,30");
    command.numbers("--wait", options.input.waits, 0, 1e12, "Each instance's mean wait, in any one unit");
    command.number("--predicted", options.predicted, 0, 1e12, "Tasks that the host asked to dispatch");
    command.number("--executed", options.executed, 0, 1e12, "Tasks that the device ran");
    command.settings<RewardSettings>(options.settings, "Reward");
    command.run([&] { return reward(options); });
}

} // namespace splitscope
