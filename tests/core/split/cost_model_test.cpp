#include "model/profile_builder.h"
#include "split/what_if.h"
#include "support/checks.h"
#include "support/dice.h"
#include "support/fixtures.h"

#include <set>

using namespace splitscope;
using namespace splitscope::test;

namespace {

Profile randomGraph() {
    ProfileBuilder builder({TensorSpec{.bytes = pick(0, 500'000)}});
    std::vector<std::string> names{kModelInput};
    for (auto count = static_cast<int>(pick(1, 25)); count > 0; --count) {
        const std::vector inputs{names.back(), *rc::gen::elementOf(names)};
        names.push_back(std::to_string(count));
        builder.add({names.back(), pick(0, 60), pick(0, 6), {{.bytes = pick(0, 20) * 1000 * count}}, inputs});
    }
    return std::move(builder).finish();
}

} // namespace

class CostModelTest : public QObject {
    Q_OBJECT

private slots:
    void chargesTheInputAtSplitZeroAndNothingAtTheLast() {
        const CostModel model(bottleneckProfile());
        QCOMPARE(model.latency(0, {10, 30}).totalMs(), 533.0);
        QCOMPARE(model.latency(1, {10, 30}).transferMs, 40.0);
        QCOMPARE(model.latency(3, {10, 30}).totalMs(), 210.0);
        QCOMPARE(model.latency(1, {10, 30}).worstMs(), 52 + 0.2 * 12);
    }

    void appliesEverySetting() {
        const CostModel model(bottleneckProfile(), {.edgeSpeed = 2,
                                                    .cloudSpeed = 0.5,
                                                    .overheadPercent = 10,
                                                    .codecRatio = 4,
                                                    .codecMs = 3,
                                                    .downloadMbps = 8,
                                                    .streamWeight = 1,
                                                    .otherStreamsWeight = 3});
        const auto cut = model.latency(1, {10, 30});
        QCOMPARE(cut.edgeMs, 5 * 1.1 + 3);
        QCOMPARE(cut.cloudMs, 4 * 1.1);
        QCOMPARE(cut.transferMs, 10.0 + 30 + 1);
        QCOMPARE(model.cut(0).uploadBytes, 625'000.0);
        QCOMPARE(model.cut(0).edgeMs, 0.0);
        QCOMPARE(model.latency(3, {10, 30}).totalMs(), 105.0);
    }

    void goesEdgeOnlyWithoutBandwidth() {
        const auto curve = splitCurve({std::make_shared<const Profile>(chainProfile(0, {{5, 1, 0}})), {}, {0, 0}});
        QCOMPARE(curve.best().cut.split, 1U);
        QCOMPARE(curve.latencies[0].totalMs(), kNever);
        QCOMPARE(verdict(curve), "Don't split, run it all on the edge: 5 ms, as there is no uplink");
    }

    void planningForTheWorstCaseFavoursLessCompute() {
        const auto profile = chainProfile(137'500, {{100, 0, 0}});
        QCOMPARE(CostModel(profile).bestSplit({10, 0}), 1U);
        QCOMPARE(CostModel(profile, {.planWorstCase = true}).bestSplit({10, 0}), 0U);
    }

    void neverPicksACutThatAConstraintRulesOut() {
        const Link fast{1e6, 0};
        QCOMPARE(CostModel(bottleneckProfile()).bestSplit(fast), 0U);
        QCOMPARE(CostModel(bottleneckProfile(), {.keepInputLocal = true}).bestSplit(fast), 1U);
        QCOMPARE(CostModel(bottleneckProfile(), {.wholeModelOnly = true}).bestSplit({10, 0}), 3U);
        QCOMPARE(CostModel(bottleneckProfile(), {.wholeModelOnly = true, .keepInputLocal = true}).bestSplit(fast), 3U);
    }

    void givesTheVerdictInOneSentence() {
        Scenario scenario{std::make_shared<const Profile>(bottleneckProfile()), {}, {10, 0}};
        QCOMPARE(verdict(splitCurve(scenario)), "Cut after l1: 22 ms, 9.5× faster than edge-only");
        QVERIFY(advice(scenario, {}).empty());
        scenario.inputBytes = 1250;
        scenario.jitterMs = 150;
        VERIFY_CONTAINS(verdict(splitCurve(scenario)), "all in the cloud: 4 ms");
        QCOMPARE(advice(scenario, {}).size(), 1U);
    }

    void hasNoCapOnLayers() {
        std::vector<LayerFigures> layers(5000, {1, 0.01, 1e7});
        layers[3000].bytes = 100;
        QCOMPARE(CostModel(chainProfile(1e7, layers)).bestSplit({1, 30}), 3001U);
    }

    void countsEveryTensorThatCrossesOnce() {
        QVERIFY(rc::check([] {
            const auto profile = randomGraph();
            const CostModel model(profile);
            for (std::size_t split = 0; split < profile.layers.size(); ++split) {
                std::set<std::size_t> crossing;
                for (auto layer = split; layer < profile.layers.size(); ++layer) {
                    for (const auto input : profile.layers[layer].inputs) {
                        if (const auto producer = profile.tensors[input].producer; !producer || *producer < split) {
                            crossing.insert(input);
                        }
                    }
                }
                RC_ASSERT(model.cut(split).uploadBytes ==
                          static_cast<double>(profile.bytesOf({crossing.begin(), crossing.end()})));
            }
        }));
    }

    void findsWhatTryingEverySplitFinds() {
        QVERIFY(rc::check([] {
            const CostModel model(randomGraph(), {.codecRatio = pick(1, 9),
                                                  .downloadMbps = pick(0, 3),
                                                  .otherStreamsWeight = pick(0, 3),
                                                  .planWorstCase = pick(0, 2) > 0,
                                                  .keepInputLocal = pick(0, 2) > 0});
            for (int step = -20; step < 40; ++step) {
                const Link link{std::pow(1.3, step), 7};
                const auto best = model.bestSplit(link);
                RC_ASSERT(model.cut(best).allowed());
                for (std::size_t split = 0; split <= model.edgeOnly(); ++split) {
                    RC_ASSERT(!model.cut(split).allowed() ||
                              model.plannedMs(best, link) <= model.plannedMs(split, link) + 1e-9);
                }
            }
        }));
    }
};

QTEST_GUILESS_MAIN(CostModelTest)
#include "cost_model_test.moc"
