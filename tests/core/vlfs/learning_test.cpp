#include "support/checks.h"
#include "vlfs/lab.h"
#include "vlfs/policy_file.h"

#include <numeric>

using namespace splitscope;

namespace {

Trial trialOf(SchedulerKind kind, const char* workload, std::uint64_t seed) {
    WorkloadSpec spec{.settings = {.durationMs = 20}, .seed = seed};
    spec.add(workload);
    return runTrial(kind, makeWorkload(spec), {.policy = builtInPolicy()});
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void gradientsAgreeWithFiniteDifferences() {
        Random random(1);
        PolicyNetwork network(30, 1);
        const auto weights = network.weights();
        std::vector<float> inputs(25);
        std::ranges::generate(inputs, [&] { return static_cast<float>(random.between(-1.5, 1.5)); });
        // Some sigmoids must be far from 0, where their own slope shows.
        std::ranges::generate(weights.first(72), [&] { return static_cast<float>(random.between(-0.6, 0.6)); });
        const ActionSet allowed(0b0111'1101);
        const auto chances = network.chances(inputs, allowed);
        VERIFY_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-6);
        QCOMPARE(chances[1], 0.0F);

        std::vector<float> gradient(weights.size());
        network.addGradient(inputs, allowed, 3, 2, gradient);
        double error = 0;
        double size = 0;
        for (std::size_t index = 0; index < weights.size(); index += index < 800 ? 1 : 5) {
            constexpr float kStep = 2e-3F;
            const auto logChanceAt = [&](float weight) {
                const float before = std::exchange(weights[index], weight);
                const double chance = network.chances(inputs, allowed)[3];
                weights[index] = before;
                return std::log(chance);
            };
            const double slope = (logChanceAt(weights[index] + kStep) - logChanceAt(weights[index] - kStep)) / kStep;
            error += std::pow(gradient[index] - slope, 2);
            size += slope * slope;
        }
        QVERIFY(size > 0.1);
        VERIFY_NEAR(std::sqrt(error / size), 0, 0.01);
    }

    void theWaitTermAddsUpToTheWaitThatTheDispatcherCauses() {
        // Idle for 2 µs ahead of three tasks, and later for 1 µs ahead of one: 7 µs over four tasks.
        const Workload workload{{{"one", {{0, 5}, {0, 5}, {3, 5}, {50, 5}}}}, 100};
        const LearningSettings settings{.waitWeight = 1, .horizonUs = 40};
        Returns returns(0, 100, settings);
        returns.addWaits(workload, {{{2, 7, 12, 51}}});
        returns.discount();
        VERIFY_NEAR(returns.at(50), -0.25, 1e-9);
        VERIFY_NEAR(returns.at(0), -0.75 * (1 + std::exp(-1 / 40.0)) - 0.25 * std::exp(-50 / 40.0), 1e-9);
        VERIFY_NEAR(returns.at(60), 0, 1e-9);
    }

    void trainingIsSeededLearnsAndStops() {
        const TrainingSetup setup{.views = {3, 1}};
        std::vector<CurvePoint> curve;
        const auto policy = train(setup, [&](const CurvePoint& point, const VlfsPolicy&) {
            curve.push_back(point);
            return point.step < 80;
        });
        QCOMPARE(curve.back().step, 80U);
        QVERIFY(curve.back().waitRatio < std::min(1.02, curve.front().waitRatio));
        const auto oneStep = [&](std::uint64_t seed) {
            return policyToJson(train({.views = {3, 1}, .steps = 1, .seed = seed},
                                      [](const CurvePoint&, const VlfsPolicy&) { return true; }));
        };
        QCOMPARE(oneStep(1), oneStep(1));
        QVERIFY(oneStep(1) != policyToJson(policy));
    }

    void learningOnlineImprovesAnUntrainedPolicy() {
        WorkloadSpec spec{.settings = {.durationMs = 200}};
        spec.add("reference");
        const auto workload = makeWorkload(spec);
        const auto sparseWaitUs = [&](double rate) {
            VlfsPolicy policy({3, 1}, 1);
            const auto run = simulateLearning(workload, policy, {.learning = {.onlineRate = rate}});
            return scoreOf(workload, run, {}, {}).instances[1].meanWaitUs;
        };
        QVERIFY(sparseWaitUs(0.002) < 0.7 * sparseWaitUs(0));
    }

    void aPolicyComesBackExactlyAndABadOneIsNamed() {
        const VlfsPolicy policy({200, 8}, 5);
        auto text = policyToJson(policy);
        const auto loaded = policyFromJson(text);
        QVERIFY(loaded.views == policy.views && std::ranges::equal(loaded.network.weights(), policy.network.weights()));
        text.replace(text.find("200"), 3, "199");
        VERIFY_CONTAINS(errorOf([&] { return policyFromJson(text); }), "where its views need");
        VERIFY_CONTAINS(errorOf([&] { return policyFromJson("{}"); }), "task_view");
    }

    void theBuiltInPolicyFreesTheSparseInstanceAtNoCostToTheDense() {
        for (const std::uint64_t seed : {11, 12}) {
            const auto drain = trialOf(SchedulerKind::Drain, "reference", seed).score.instances;
            const auto vlfs = trialOf(SchedulerKind::Vlfs, "reference", seed).score.instances;
            QVERIFY(5 * vlfs[1].meanWaitUs < drain[1].meanWaitUs);
            QVERIFY(vlfs[0].utilizationPercent > 0.98 * drain[0].utilizationPercent);
        }
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
