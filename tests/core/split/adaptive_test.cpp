#include "split/tuning.h"
#include "support/checks.h"
#include "support/fixtures.h"

#include <random>

using namespace splitscope;
using namespace splitscope::test;

namespace {

/// A link that wanders between about 0.1 and 20 Mbps, with outages.
std::vector<double> wandering(std::uint64_t seed, int seconds, double middleMbps = 1.5) {
    std::mt19937_64 random(seed);
    std::vector<double> rates;
    for (double level = 0; std::ssize(rates) < seconds;) {
        level = 0.93 * level + std::normal_distribution(0.0, 0.4)(random);
        rates.push_back(random() % 40 == 0 ? 0 : middleMbps * std::exp(level));
    }
    return rates;
}

struct Played {
    RunScore score;
    std::vector<FrameResult> frames;
};

Played run(const PolicySpec& spec, const std::vector<double>& rates, const PipelineSettings& settings,
           const Profile& profile = bottleneckProfile()) {
    const auto model = replayModelOf(profile, spec.cost, settings);
    const auto trace = traceOf(rates);
    FrameList frames;
    const auto score = replay(model, trace, *makeReplayPolicy(spec, model, trace, settings), settings, {&frames});
    return {score, std::move(frames).sorted()};
}

/// Where the policy ends up at 10 Mbps, when every frame takes `scale` times what the model says for each part.
std::size_t splitAfterMeasuring(const Profile& profile, std::array<double, 3> scale) {
    const CostModel model(profile);
    AdaptivePolicy policy(model, {});
    for (int frame = 0; frame < 200; ++frame) {
        policy.onLinkSample({100.0 * frame, 10, 0});
        const auto plan = policy.onFrameStart(100.0 * frame).plan;
        const auto parts = model.latency(plan.split, {10, 0});
        policy.onFrameDone({.arrivalMs = 100.0 * frame,
                            .plan = plan,
                            .edgeMs = parts.edgeMs * scale[0],
                            .transferMs = parts.transferMs * scale[1],
                            .cloudMs = parts.cloudMs * scale[2]});
    }
    return policy.onFrameStart(20'000).plan.split;
}

} // namespace

class AdaptiveTest : public QObject {
    Q_OBJECT

private slots:
    void changingTheFutureChangesNoEarlierDecision() {
        std::size_t resumed = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const PipelineSettings settings{.load = seed % 2 == 0 ? Load::Camera : Load::Isolated, .periodMs = 170};
            const auto rates = wandering(seed, 60);
            auto changed = wandering(seed + 100, 60, 8);
            const auto keptSeconds = 10 + seed;
            std::copy_n(rates.begin(), keptSeconds, changed.begin());
            const auto first = run({}, rates, settings).frames;
            const auto second = run({}, changed, settings).frames;
            const double forkMs = 1000.0 * static_cast<double>(keptSeconds);
            const auto resumedEarlier = [&](const FrameResult& frame) {
                return frame.fallbackMs && frame.arrivalMs + *frame.fallbackMs <= forkMs ? frame.fallbackMs
                                                                                         : std::nullopt;
            };
            // A frame's plan is chosen as the one before it ends, at the latest.
            for (std::size_t index = 1;
                 std::max(first[index].arrivalMs, first[index - 1].arrivalMs + first[index - 1].latencyMs) <= forkMs;
                 ++index) {
                QCOMPARE(second[index].frame, first[index].frame);
                QCOMPARE(second[index].plan, first[index].plan);
                QCOMPARE(resumedEarlier(second[index]), resumedEarlier(first[index]));
                resumed += first[index].fallbackMs ? 1 : 0;
            }
            QVERIFY(first.back().latencyMs != second.back().latencyMs || first.size() != second.size());
        }
        QVERIFY(resumed > 100);
    }

    void resumesAnUploadThatStallsAndNoOther() {
        std::vector<double> rates(30, 10);
        rates[20] = 0;
        const auto [score, frames] = run({}, rates, {});
        QVERIFY(frames[19].edgeWon);
        QVERIFY(frames[19].latencyMs < 2 * 210);
        QVERIFY(std::none_of(frames.begin() + 5, frames.begin() + 19,
                             [](const auto& frame) { return frame.fallbackMs.has_value(); }));
        QCOMPARE(score.migrations, 0U);
        QVERIFY(run({}, rates, {.canResume = false}).frames[19].latencyMs > 1000);
    }

    void showsALongOutageAsEdgeOnlyAndComesBack() {
        std::vector<double> rates(100, 10);
        std::fill(rates.begin() + 10, rates.begin() + 90, 0);
        const auto [score, frames] = run({}, rates, {});
        QCOMPARE(frames[60].plan.split, 3U);
        QCOMPARE(frames[91].plan.split, 1U);
        QCOMPARE(score.migrations, 2U);
    }

    void leavesAThrottledLinkWithinThreeFramesAndComesBack() {
        std::vector<double> rates(40, 20);
        std::fill(rates.begin() + 10, rates.begin() + 30, 0.3);
        const auto [score, frames] = run({}, rates, {});
        QCOMPARE(frames[9].plan.split, 1U);
        QCOMPARE(frames[11].plan.split, 3U);
        QCOMPARE(frames[31].plan.split, 1U);
        QCOMPARE(score.migrations, 2U);
    }

    void beatsTheClassicRuleInEitherLoad() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const auto rates = wandering(seed, 400, 0.5 * static_cast<double>(seed));
            for (const PipelineSettings& settings :
                 {PipelineSettings{Load::Isolated}, {Load::Camera, 100}, {.canResume = false}}) {
                const double classicMs = run({"threshold"}, rates, settings).score.meanMs;
                QVERIFY(run({}, rates, settings).score.meanMs < classicMs * (settings.canResume ? 1 : 1.15));
            }
        }
    }

    void keepsWastedBytesToTheirShareInTheLongRun() {
        // The link is mostly just too slow, and an upload that loses still sends nearly everything.
        const auto profile = chainProfile(150'000, {{400, 10, 10}});
        const auto rates = wandering(3, 30'000, 2.5);
        const auto share = [&](double percent) {
            return run({.adaptive = {.wastePercent = percent}}, rates, {.periodMs = 450}, profile).score.wastedShare();
        };
        VERIFY_NEAR(share(9), 0.09, 0.01);
        QVERIFY(share(100) > 0.2);
    }

    void correctsTheProfileFromMeasuredFrames() {
        // At 10 Mbps: cloud-only 120, after l1 30 + 40 + 10, edge-only 130.
        const auto profile = chainProfile(125'000, {{30, 10, 50'000}, {100, 10, 10}});
        QCOMPARE(splitAfterMeasuring(profile, {1, 1, 1}), 1U);
        QCOMPARE(splitAfterMeasuring(profile, {4, 1, 1}), 0U);
        QCOMPARE(splitAfterMeasuring(profile, {1, 5, 1}), 2U);
        QCOMPARE(splitAfterMeasuring(profile, {1, 1, 20}), 2U);
    }

    void noPolicyEverBreaksAConstraint() {
        auto heavy = bottleneckProfile();
        heavy.layers[2].op = Operator{.weightBytes = 5'000'000};
        const auto secret = withLocalOutputs(bottleneckProfile(), {"l1"});
        for (const char* policy : {"adaptive", "threshold", "static", "oracle"}) {
            const auto rates = wandering(9, 200, 200);
            for (const auto& frame : run({policy}, rates, {}, secret).frames) {
                QVERIFY(frame.plan.split >= 2);
            }
            for (const auto& frame :
                 run({policy, {.keepInputLocal = true, .edgeMemoryMb = 2}}, rates, {}, heavy).frames) {
                QVERIFY(frame.plan.split >= 1 && frame.plan.split <= 2 && !frame.fallbackMs);
            }
            const auto budgeted = run({policy, {.dataBudgetMb = 2000}}, rates, {}).score;
            QVERIFY(budgeted.sentBytes > 0 && budgeted.sentBytes / 200 * 86'400 <= 2000e6);
        }
    }

    void tuningReportsTheGainOnThePartThatItNeverSaw() {
        const CostModel model(bottleneckProfile());
        const PipelineSettings settings{.canResume = false};
        // The cut wins at 1.5 Mbps, but the classic floor is 2.
        std::vector<double> rates(100, 1.5);
        const auto steady = tune(model, traceOf(rates), settings, {"threshold"});
        QCOMPARE(steady.tuned.name, "threshold");
        QCOMPARE(steady.changes, (SettingValues{{"floor_mbps", 0}}));
        QVERIFY(steady.gainPercent() > 40);

        std::fill(rates.begin() + 60, rates.end(), 0.2);
        const auto turned = tune(model, traceOf(rates), settings, {"threshold"});
        QCOMPARE(turned.changes, steady.changes);
        QVERIFY(!turned.isWorthApplying());
        VERIFY_CONTAINS(turned.verdict(), "Keep the settings");
        VERIFY_CONTAINS(errorOf([&] { return tune(model, traceOf({1, 1, 1}), settings, {}); }), "too short");
    }

    void aCancelledReplayStopsEarly() {
        const CostModel model(bottleneckProfile());
        FixedPolicy policy({1});
        int asked = 0;
        const auto score = replay(model, traceOf(std::vector<double>(9000, 10)), policy, {},
                                  {.isCancelled = [&] { return ++asked > 2; }});
        QCOMPARE(score.answered, 1999U);
    }
};

QTEST_GUILESS_MAIN(AdaptiveTest)
#include "adaptive_test.moc"
