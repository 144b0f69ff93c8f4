#include "model/profile_builder.h"
#include "split/cut_map.h"
#include "split/joint_plan.h"
#include "split/policies.h"
#include "support/checks.h"
#include "support/dice.h"
#include "support/fixtures.h"

#include <set>

using namespace splitscope;
using namespace splitscope::test;

namespace {

/// Any acyclic shape: several inputs and outputs, dead ends, skips, and chains between them.
Profile randomGraph() {
    ProfileBuilder builder({{"a", pick(0, 300'000)}, {"b", pick(0, 9000)}});
    std::vector<std::string> tensors{"a", "b"};
    const double tangle = pick(0, 4);
    // Reading the tensor before last makes two chains, side by side.
    const auto reach = static_cast<int>(pick(1, 3));
    for (auto count = static_cast<int>(pick(1, 12)); count > 0; --count) {
        std::vector<std::string> inputs;
        for (int more = pick(0, 4) < tangle ? 2 : 1; more > 0; --more) {
            inputs.push_back(pick(0, 4) < tangle ? *rc::gen::elementOf(tensors) : tensors.end()[-reach]);
        }
        std::vector<TensorSpec> outputs;
        for (int more = pick(0, 5) == 0 ? 2 : 1; more > 0; --more) {
            outputs.push_back({tensors.emplace_back(fmt::format("t{}", tensors.size())), std::pow(3, pick(0, 12)) - 1});
        }
        builder.add({std::to_string(count), pick(0, 60), pick(0, 20), outputs, inputs, {}, pick(0, 25) == 0});
    }
    return std::move(builder).finish();
}

struct Figures {
    double edgeMs = 0;
    double cloudMs = 0;
    double bytes = 0;
    double resultBytes = 0;
    bool offloads = false;
    bool isValid = true;
};

/// Worked out from the definition, with none of the solver's code.
Figures figuresOf(const Profile& profile, const CostSettings& settings, unsigned onEdge) {
    Figures figures;
    std::set<std::size_t> crossing;
    std::set<std::size_t> results;
    for (std::size_t index = 0; const auto& layer : profile.layers) {
        const bool isEdge = (onEdge >> index++ & 1U) != 0;
        (isEdge ? figures.edgeMs : figures.cloudMs) += isEdge ? layer.edgeMs : layer.cloudMs;
        figures.offloads = figures.offloads || !isEdge;
        figures.isValid = figures.isValid && (isEdge || !layer.keepLocal);
        for (const auto input : layer.inputs) {
            const auto producer = profile.tensors[input].producer;
            const bool isFromEdge = !producer || (onEdge >> *producer & 1U) != 0;
            figures.isValid = figures.isValid && (isFromEdge || !isEdge);
            if (isFromEdge && !isEdge) {
                crossing.insert(input);
            }
            results.erase(input);
        }
        results.insert(layer.outputs.begin(), isEdge ? layer.outputs.begin() : layer.outputs.end());
    }
    bool encodes = false;
    for (const auto tensor : crossing) {
        const auto& [name, bytes, producer] = profile.tensors[tensor];
        figures.isValid =
            figures.isValid && !(producer ? profile.layers[*producer].keepLocal : settings.keepInputLocal);
        figures.bytes += static_cast<double>(bytes) / (producer ? settings.codecRatio : 1);
        encodes = encodes || (producer && bytes > 0);
    }
    const double overhead = figures.offloads ? settings.overhead() : 1;
    figures.edgeMs = figures.edgeMs * overhead + (encodes ? settings.codecMs : 0);
    figures.cloudMs *= overhead;
    figures.resultBytes = static_cast<double>(profile.bytesOf({results.begin(), results.end()}));
    return figures;
}

/// The least latency and the least energy of all cuts that keep to the constraints.
std::pair<double, double> tryEveryCut(const std::vector<Figures>& cuts, const CostSettings& settings, Link link) {
    std::pair best(kNever, kNever);
    for (const auto& cut : cuts) {
        const double uploadMs = cut.bytes / 125 / link.mbps;
        const double waitMs = cut.offloads ? link.rttMs + cut.cloudMs + settings.downloadMs(cut.resultBytes) : 0;
        const double ms = cut.edgeMs + uploadMs + waitMs;
        const bool isLate = settings.deadlineMs > 0 && ms + 0.2 * (cut.edgeMs + cut.cloudMs) > settings.deadlineMs;
        if (cut.isValid && !isLate &&
            (settings.dataBudgetMb == 0 || settings.mbPerDay(cut.bytes) <= settings.dataBudgetMb)) {
            best = {std::min(best.first, ms), std::min(best.second, 5 * cut.edgeMs + 2 * uploadMs + waitMs)};
        }
    }
    return best;
}

std::vector<Figures> everyCut(const Profile& profile, const CostSettings& settings) {
    std::vector<Figures> cuts;
    for (unsigned onEdge = 0; onEdge < 1U << profile.layers.size(); ++onEdge) {
        if (const auto figures = figuresOf(profile, settings, onEdge); figures.isValid) {
            cuts.push_back(figures);
        }
    }
    return cuts;
}

CostSettings randomSettings() {
    return {.overheadPercent = pick(0, 2) * 8,
            .codecRatio = pick(1, 5),
            .downloadMbps = pick(0, 2) * 20,
            .keepInputLocal = pick(0, 4) == 0,
            .edgeWatts = 5,
            .radioWatts = 2,
            .idleWatts = 1};
}

Scenario bottleneck(const CostSettings& settings, Objective objective = Objective::Latency) {
    return {.profile = std::make_shared<const Profile>(bottleneckProfile()),
            .settings = settings,
            .link = {10, 0},
            .objective = objective};
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatTryingEveryCutFindsAtEveryBandwidth() {
        int acrossBranches = 0;
        for (int round = 0; round < 4; ++round) {
            QVERIFY(rc::check([&] {
                const auto profile = randomGraph();
                auto settings = randomSettings();
                settings.overheadPercent += round;
                const auto cuts = everyCut(profile, settings);
                const CostModel model(profile, settings, CutSearch::AnyCut);
                const auto ranges = model.ranges(4);
                for (int step = -16; step < 24; ++step) {
                    const Link link{std::pow(1.5, step), 4};
                    const auto [ms, energy] = tryEveryCut(cuts, settings, link);
                    const auto fastest = solve(model, link);
                    const auto range = std::ranges::upper_bound(ranges, link.mbps, {}, &BandwidthRange::toMbps);
                    RC_ASSERT(fastest.exact && fastest.feasible());
                    RC_ASSERT(std::abs(fastest.best.latency.totalMs() - ms) < 1e-6);
                    RC_ASSERT(std::abs(model.latency(model.bestSplit(link), link).totalMs() - ms) < 1e-6);
                    RC_ASSERT(std::abs(model.latency(range->id, link).totalMs() - ms) < 1e-6);
                    RC_ASSERT(std::abs(solve(model, link, Objective::Energy).best.energyMj - energy) < 1e-6);
                    acrossBranches += fastest.best.cut.acrossBranches.empty() ? 0 : 1;
                }
            }));
        }
        QVERIFY(acrossBranches > 500);
    }

    void claimsToBeExactUnderACapOnlyWhenItIs() {
        QVERIFY(rc::check([] {
            const auto profile = randomGraph();
            auto settings = randomSettings();
            settings.codecMs = pick(0, 2) * 15;
            settings.deadlineMs = pick(0, 2) * pick(20, 400);
            settings.dataBudgetMb = pick(0, 2) * pick(1, 5000);
            const auto cuts = everyCut(profile, settings);
            const CostModel model(profile, settings, CutSearch::AnyCut);
            for (int step = -5; step < 10; ++step) {
                const Link link{std::pow(2, step), 4};
                const double ms = tryEveryCut(cuts, settings, link).first;
                const auto solution = solve(model, link);
                const double found = solution.feasible() ? solution.best.latency.totalMs() : kNever;
                RC_ASSERT(found >= ms - 1e-6);
                RC_ASSERT(!solution.exact || found <= ms + 1e-6);
                RC_ASSERT(!solution.best.cut.broken.breaksPrivacy());
            }
        }));
    }

    void sendsNothingBackFromTheCloud() {
        // Without the arcs that forbid it, the middle layer alone would go to the cloud, for 4 ms.
        ProfileBuilder builder({TensorSpec{.bytes = 30 * 125}});
        builder.add({"first", 1, 1, {{.bytes = 125}}});
        builder.add({"aside", 0, 0, {{.bytes = 0}}, {{kModelInput}}});
        builder.add({"middle", 100, 1, {{.bytes = 125}}, {{"first"}}});
        builder.add({"last", 1, 50, {{.bytes = 0}}});
        const CostModel model(std::move(builder).finish(), {}, CutSearch::AnyCut);
        QCOMPARE(solve(model, {1, 0}).best.latency.totalMs(), 53.0);
    }

    void cutsAcrossBranchesAndSaysSo() {
        Scenario scenario{.profile = std::make_shared<const Profile>(twoTowerProfile()), .link = {10, 0}};
        const auto curve = splitCurve(scenario);
        QCOMPARE(verdict(curve), "Cut after left1 and right1: 43 ms, 9.8× faster than edge-only");
        QCOMPARE(crossingTensors(*scenario.profile, curve.best().cut).size(), 2U);
        scenario.search = CutSearch::LayerOrder;
        QCOMPARE(splitCurve(scenario).best().latency.totalMs(), 242.0);
        scenario.search = CutSearch::AnyCut;
        scenario.keepLocal = {"right1"};
        QCOMPARE(cutName(*scenario.profile, splitCurve(scenario).best().cut), "after left1 and right2");
    }

    void eachObjectiveHasItsOwnBest() {
        const auto profile = chainProfile(125'000, {{60, 1, 62'500}, {60, 1, 1250}, {80, 1, 0}});
        const CostModel model(profile, {.edgeWatts = 1, .radioWatts = 9});
        const Link link{10, 0};
        QCOMPARE(solve(model, link).best.cut.split, 0U);
        QCOMPARE(solve(model, link, Objective::Throughput).best.framesPerSecond, 1000.0 / 60);
        QCOMPARE(solve(model, link, Objective::Energy).best.energyMj, 129.0);
        QCOMPARE(solve(model, link, Objective::Bytes).best.cut.split, 3U);
        QCOMPARE(paretoFront(model, link).size(), 4U);
        QCOMPARE(paretoFront(CostModel(bottleneckProfile()), link).size(), 2U);
        VERIFY_CONTAINS(errorOf([&] { return solve(CostModel(profile), link, Objective::Energy); }), "edge_watts");
        QCOMPARE(splitCurve(bottleneck({.deadlineMs = 100}, Objective::Bytes)).best().cut.split, 1U);
    }

    void countsWeightsAndLiveTensorsAgainstTheEdgesMemory() {
        auto profile = bottleneckProfile();
        profile.layers[1].op = Operator{.weightBytes = 2'000'000};
        const CostModel model(profile, {.edgeMemoryMb = 1});
        QCOMPARE(model.cut(1).edgeMemoryBytes, 637'500.0);
        QCOMPARE(model.cut(3).edgeMemoryBytes, 2'637'500.0);
        QCOMPARE(model.bestSplit({0.01, 0}), 1U);
        QCOMPARE(solve(model, {0, 0}).obstacle, "No cut is feasible; it takes edge_memory_mb of 2.7 or an uplink");
    }

    void namesTheConstraintThatBinds() {
        QCOMPARE(verdict(splitCurve(bottleneck({.deadlineMs = 20}))),
                 "No cut is feasible; it takes deadline_ms of 24.4");
        const auto solution = splitCurve(bottleneck({.deadlineMs = 100, .dataBudgetMb = 1000})).solution;
        QCOMPARE(solution.binding.text(), "data_budget_mb and deadline_ms");
        QCOMPARE(solution.obstacle, "No cut is feasible; it takes data_budget_mb of 1080 or deadline_ms of 252");
        const CostModel cramped(bottleneckProfile(), {.keepInputLocal = true, .edgeMemoryMb = 0.1});
        VERIFY_CONTAINS(errorOf([&] { return makePolicy({}, cramped); }),
                        "keep_input_local lifted or edge_memory_mb of 0.7");
    }

    void mapsTheBreakEvenBandwidths() {
        const auto map = cutMap(bottleneck({}), MapAxis::EdgeSpeed, 3);
        QCOMPARE(map[1].value, 1.0);
        QCOMPARE(map[1].ranges.size(), 3U);
        QCOMPARE(map[1].ranges[1].name, "after l1");
        QCOMPARE(map[1].ranges[1].fromMbps, 100.0 / 198);
        QCOMPARE(map[1].ranges[1].toMbps, 4900.0 / 9);
        QCOMPARE(cutMap(bottleneck({}), MapAxis::RoundTrip, 2)[1].ranges.size(), 1U);
    }

    void aJointPlanCountsTheSharedProcessorAndLink() {
        // Alone each takes 100 ms on the edge, and 120 over half the link. Together the edge takes 200.
        const auto profile = std::make_shared<const Profile>(chainProfile(75'000, {{100, 0, 0}}));
        const auto plan = planJointly({{"a", profile}, {"b", profile}}, {10, 0});
        QCOMPARE(plan.apart.meanMs, 200.0);
        QCOMPARE(plan.together.splits, (std::vector<std::size_t>{0, 1}));
        QCOMPARE(plan.together.meanMs, 80.0);
        QVERIFY(plan.exact);

        const auto light = std::make_shared<const Profile>(chainProfile(75'000, {{1e6, 0, 0}}));
        const auto weighted = planJointly({{"a", light, {.streamWeight = 3}}, {"b", light}}, {10, 0}).together;
        QCOMPARE(weighted.latencies[0].totalMs(), 80.0);
        QCOMPARE(weighted.latencies[1].totalMs(), 120.0);
        const auto many = planJointly(std::vector<SharedStream>(30, {"", profile}), {10, 0});
        QVERIFY(!many.exact && many.together.meanMs < many.apart.meanMs / 2);
    }
};

QTEST_GUILESS_MAIN(SolverTest)
#include "solver_test.moc"
