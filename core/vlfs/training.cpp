#include "vlfs/training.h"

#include "vlfs/heuristics.h"

#include <atomic>
#include <numeric>
#include <thread>

namespace splitscope {
namespace {

constexpr std::size_t kMixesInAStep = 16;
/// Runs of one mix differ only in the actions drawn, so each is a baseline for the others, free of the load's own
/// noise.
constexpr std::size_t kRunsOfAMix = 4;
constexpr double kEpisodeMs = 2;
/// Without it, the policy settles on one quota long before it has learnt to tell states apart.
constexpr double kCuriosity = 0.25;
/// Brings a usual mix's advantages to about 1.
constexpr double kUsualStake = 0.04;
constexpr double kLargestAdvantage = 30;
constexpr std::size_t kStepsInAPoint = 20;
constexpr std::size_t kCheckMixes = 24;
constexpr double kCheckMs = 8;
/// Online, it learns from each stretch of this length once it has passed.
constexpr double kStretchUs = 2000;
/// Far from the small seeds that people give workloads.
constexpr std::uint64_t kCheckSeed = 0x5CA1'AB1E'0000'0000;
constexpr std::uint64_t kTrainingSeed = 0x7EA1'0000'0000'0000;

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, count));
    for (auto& thread : threads) {
        thread = std::jthread([&] {
            for (auto index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
}

Workload randomMix(Random& random, double lengthMs) {
    WorkloadSpec spec{.settings = {.changePercent = random.unit() < 0.5 ? 0.0 : 80.0, .durationMs = lengthMs},
                      .seed = random.seed()};
    spec.count(InstanceKind::Mix) = static_cast<std::size_t>(random.scaleBetween(2, 17));
    return makeWorkload(spec);
}

/// Each choice is made likelier by how far its advantage lies above the others'.
void addGradient(const VlfsPolicy& policy, const Experience& experience, std::span<const double> advantages,
                 double unit, double curiosity, std::span<float> gradient) {
    for (std::size_t index = 0; index < advantages.size(); ++index) {
        const auto& choice = experience.choices[index];
        if (const double scale = advantages[index] / unit + curiosity * choice.surprise; std::abs(scale) > 1e-3) {
            policy.network.addGradient(experience.stateOf(choice), choice.allowed, choice.action,
                                       static_cast<float>(scale), gradient);
        }
    }
}

double sumOfSquares(const std::vector<double>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

void addMixGradient(const VlfsPolicy& policy, const TrainingSetup& setup, std::uint64_t seed, double curiosity,
                    std::span<float> gradient) {
    Random random(seed);
    const auto workload = randomMix(random, kEpisodeMs);
    const double endUs = workload.lengthUs + 4 * setup.learning.horizonUs;
    std::array<Experience, kRunsOfAMix> experiences;
    std::vector<Returns> returns;
    double waitUs = 1e-6;
    for (auto& experience : experiences) {
        VlfsScheduler scheduler(policy, experience, random.seed());
        const auto run = simulate(workload, setup.chip, scheduler);
        waitUs += valueOr(meanWaitUs(workload, run), 0) / kRunsOfAMix;
        auto& following = returns.emplace_back(0, endUs, setup.learning);
        for (RewardWindows windows(workload, run, setup.chip, setup.reward);
             windows.nextEndUs() < endUs + setup.chip.windowUs;) {
            const double windowEndUs = windows.nextEndUs();
            following.addWindow(windowEndUs, setup.chip.windowUs, windows.next().total);
        }
        following.addWaits(workload, run);
        following.discount();
    }
    std::array<std::vector<double>, kRunsOfAMix> advantages;
    double squares = 1e-12;
    double count = 1;
    for (std::size_t run = 0; run < kRunsOfAMix; ++run) {
        for (const auto& choice : experiences.at(run).choices) {
            if (choice.atUs < workload.lengthUs) {
                const double all =
                    std::accumulate(returns.begin(), returns.end(), 0.0,
                                    [&](double sum, const Returns& other) { return sum + other.at(choice.atUs); });
                advantages.at(run).push_back(returns[run].at(choice.atUs) - all / kRunsOfAMix);
            }
        }
        squares += sumOfSquares(advantages.at(run));
        count += static_cast<double>(advantages.at(run).size());
    }
    // Against the mix's own wait, so that a tenth off counts the same in every mix.
    const double spread = std::sqrt(squares / count);
    const double unit = setup.learning.waitWeight > 0
                            ? std::max(kUsualStake * setup.learning.waitWeight * waitUs, spread / kLargestAdvantage)
                            : spread;
    for (std::size_t run = 0; run < kRunsOfAMix; ++run) {
        addGradient(policy, experiences.at(run), advantages.at(run), unit, curiosity, gradient);
    }
}

class Examiner {
public:
    explicit Examiner(const TrainingSetup& setup) : setup_(setup), mixes_(kCheckMixes), quotaUs_(kCheckMixes) {
        inParallel(kCheckMixes, [&](std::size_t mix) {
            Random random(kCheckSeed + mix);
            mixes_[mix] = randomMix(random, kCheckMs);
            quotaUs_[mix] = searchQuota(mixes_[mix], setup.chip).meanWaitUs;
        });
    }

    [[nodiscard]] CurvePoint examine(const VlfsPolicy& policy, std::size_t step) const {
        std::vector<double> logRatios(kCheckMixes);
        std::vector<double> rewards(kCheckMixes);
        inParallel(kCheckMixes, [&](std::size_t mix) {
            constexpr double kNoWaitUs = 1e-6;
            VlfsScheduler scheduler(policy);
            const auto run = simulate(mixes_[mix], setup_.chip, scheduler);
            logRatios[mix] = std::log((meanWaitUs(mixes_[mix], run) + kNoWaitUs) / (quotaUs_[mix] + kNoWaitUs));
            rewards[mix] = meanReward(mixes_[mix], run, setup_.chip, setup_.reward).total;
        });
        const auto mean = [](const std::vector<double>& values) {
            return std::accumulate(values.begin(), values.end(), 0.0) / kCheckMixes;
        };
        return {step, std::exp(mean(logRatios)), mean(rewards)};
    }

private:
    const TrainingSetup& setup_;
    std::vector<Workload> mixes_;
    std::vector<double> quotaUs_;
};

} // namespace

VlfsPolicy train(const TrainingSetup& setup, const std::function<bool(const CurvePoint&, const VlfsPolicy&)>& onPoint) {
    Random random(kTrainingSeed ^ setup.seed);
    VlfsPolicy policy(setup.views, random.seed());
    const auto weights = policy.network.weights();
    const Examiner examiner(setup);
    Optimizer optimizer(weights.size());
    for (std::size_t step = 0;; ++step) {
        const bool isLast = step == setup.steps;
        if (((step % kStepsInAPoint == 0 || isLast) && !onPoint(examiner.examine(policy, step), policy)) || isLast) {
            return policy;
        }
        // The steps and the pay for exploring shrink to nothing, so that it settles.
        const double left = 1 - static_cast<double>(step) / static_cast<double>(setup.steps);
        std::vector gradients(kMixesInAStep, std::vector<float>(weights.size()));
        inParallel(kMixesInAStep, [&, seed = random.seed()](std::size_t mix) {
            addMixGradient(policy, setup, seed + mix, kCuriosity * left * left, gradients[mix]);
        });
        for (const auto& other : std::span(gradients).subspan(1)) {
            std::ranges::transform(gradients[0], other, gradients[0].begin(), std::plus());
        }

        optimizer.step(weights, gradients[0], setup.learning.learningRate * std::min(1.0, 1.5 * left));
    }
}

ChipRun simulateLearning(const Workload& workload, VlfsPolicy& policy, const TrainingSetup& setup) {
    constexpr std::size_t kFewestChoices = 50;
    Experience experience;
    VlfsScheduler scheduler(policy, experience, setup.seed);
    Chip chip(workload, setup.chip);
    RewardWindows windows(workload, chip.run(), setup.chip, setup.reward);
    Optimizer optimizer(policy.network.weights().size());
    std::vector<float> gradient(policy.network.weights().size());
    for (bool goesOn = true; goesOn; experience.choices.clear(), experience.features.clear()) {
        const double fromUs = chip.nowUs();
        const double toUs = fromUs + kStretchUs;

        goesOn = chip.advance(scheduler, toUs);
        // What follows the last choices has not happened yet.
        std::erase_if(experience.choices, [&](const Experience::Choice& choice) {
            return choice.atUs > toUs - 3 * setup.learning.horizonUs;
        });
        if (experience.choices.size() < kFewestChoices) {
            continue;
        }
        Returns returns(fromUs, toUs, setup.learning);
        while (windows.nextEndUs() <= toUs) {
            const double endUs = windows.nextEndUs();
            returns.addWindow(endUs, setup.chip.windowUs, windows.next().total);
        }
        returns.addWaits(workload, chip.run());
        returns.discount();
        std::vector<double> advantages;
        std::ranges::transform(experience.choices, std::back_inserter(advantages),
                               [&](const Experience::Choice& choice) { return returns.at(choice.atUs); });
        const auto count = static_cast<double>(advantages.size());
        const double mean = std::accumulate(advantages.begin(), advantages.end(), 0.0) / count;
        std::ranges::transform(advantages, advantages.begin(), [&](double value) { return value - mean; });
        std::ranges::fill(gradient, 0.0F);
        addGradient(policy, experience, advantages, std::sqrt(sumOfSquares(advantages) / count + 1e-12), 0, gradient);
        optimizer.step(policy.network.weights(), gradient, setup.learning.onlineRate);
    }
    return std::move(chip).run();
}

} // namespace splitscope
