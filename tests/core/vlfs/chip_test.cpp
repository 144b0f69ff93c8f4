#include "support/checks.h"
#include "vlfs/heuristics.h"
#include "vlfs/lab.h"
#include "vlfs/policy_file.h"

#include <numeric>

using namespace splitscope;

namespace {

using Times = std::vector<double>;

constexpr ChipSettings kFreeDispatch{.dispatchUs = 0, .switchUs = 0, .hostUs = 0};

/// Three tasks of 2 µs at once, and one of 5 µs at 1 µs.
Workload smallWorkload() {
    return {{{"dense", {{0, 2}, {0, 2}, {0, 2}}}, {"sparse", {{1, 5}}}}, 20};
}

Workload poisson(double gapUs, const std::function<double(Random&)>& durationUs) {
    Random random(1);
    Workload workload{{{"queue"}}};
    while (workload.taskCount() < 200'000) {
        workload.instances[0].tasks.push_back({workload.lengthUs += random.exponential(gapUs), durationUs(random)});
    }
    return workload;
}

Workload mixOf(std::size_t instances, std::uint64_t seed) {
    WorkloadSpec spec{.settings = {.changePercent = 50, .durationMs = 3}, .seed = seed};
    spec.count(InstanceKind::Mix) = instances;
    return makeWorkload(spec);
}

Trial trialOf(std::size_t kind, const Workload& workload, const ChipSettings& chip = {}) {
    return runTrial(static_cast<SchedulerKind>(kind), workload,
                    {.training = {.chip = chip}, .policy = builtInPolicy()});
}

} // namespace

class ChipTest : public QObject {
    Q_OBJECT

private slots:
    void drainMatchesACaseWorkedByHand() {
        // Host 1 and switch 0.5, then a task arrives each µs: 2.5, 3.5, 4.5. The next round ends at 4.5 + 2.5.
        DrainScheduler drain;
        const auto workload = smallWorkload();
        const auto run = simulate(workload, {}, drain);
        QCOMPARE(run.startsUs, (std::vector<Times>{{2.5, 4.5, 6.5}, {7}}));
        const auto score = scoreOf(workload, run, {.windowUs = 20}, {});
        QCOMPARE(score.all.meanWaitUs, (4.5 + 6) / 2);
        QCOMPARE(score.all.p99WaitUs, 6.5);
        QCOMPARE(score.instances[0].utilizationPercent, 30.0);
        QCOMPARE(score.instances[1].totalUs, 12.0);
        QCOMPARE(score.reward.total, computeReward({{30, 25}, {4.5, 6}, 4, 4}).total);

        const auto lanes = lanesOf(workload, run, 0, 10, 5);
        QCOMPARE(lanes[1].starved, (std::vector<float>{0.5, 1, 1, 0.5, 0}));
        QCOMPARE(lanes[0].running, (std::vector<float>{0, 0.75, 1, 1, 0.25}));
        QCOMPARE(lanes[0].dispatching, (std::vector<float>{1, 1, 0.25, 0, 0}));
    }

    void aQuotaPaysForEachSwitchAndEachRound() {
        QuotaScheduler one(1);
        QCOMPARE(simulate(smallWorkload(), {}, one).startsUs, (std::vector<Times>{{2.5, 7.5, 9.5}, {5}}));
    }

    void aFullQueueTakesLessThanWasPredicted() {
        DrainScheduler drain;
        const Workload workload{{{"long", std::vector(4, Task{0, 10})}}, 50};
        const auto run = simulate(workload, {.queueDepth = 2}, drain);
        QCOMPARE(run.startsUs[0], (Times{2.5, 12.5, 22.5, 32.5}));
        QCOMPARE(run.rounds[0].executed, 2U);
        QCOMPARE(run.rounds[1].startUs, 12.5);
        QCOMPARE(meanReward(workload, run, {.windowUs = 50}, {}).deviation, -3.0 / 7);
    }

    void waitsAgreeWithQueueingTheory() {
        DrainScheduler drain;
        const auto waitUs = [&](const Workload& workload, const ChipSettings& chip) {
            return meanWaitUs(workload, simulate(workload, chip, drain));
        };
        // At a load of 0.6, M/D/1 waits 0.75 service times and M/M/1 waits 1.5.
        VERIFY_NEAR(waitUs(poisson(10, [](Random&) { return 6.0; }), kFreeDispatch), 4.5, 0.1);
        VERIFY_NEAR(waitUs(poisson(10, [](Random& random) { return random.exponential(6); }), kFreeDispatch), 9, 0.3);
        // With tasks that take no time, the dispatcher is the M/D/1 server, and its service counts as waiting.
        VERIFY_NEAR(waitUs(poisson(10, [](Random&) { return 0.0; }), {.dispatchUs = 6, .switchUs = 0, .hostUs = 0}),
                    10.5, 0.1);
    }

    void everySchedulerKeepsOrderAndLimitsAndRepeatsItself() {
        for (std::uint64_t seed = 0; seed < 2 * kSchedulerNames.size(); ++seed) {
            const auto workload = mixOf(2 + seed, seed);
            const ChipSettings chip{.queueDepth = seed % 2 == 0 ? 3.0 : 128.0};
            const auto run = trialOf(seed / 2, workload, chip).run;
            QCOMPARE(trialOf(seed / 2, workload, chip).run.startsUs, run.startsUs);
            std::vector<std::size_t> dispatched(workload.instances.size());
            for (double freeUs = 0; const auto& round : run.rounds) {
                const auto& tasks = workload.instances[round.instance].tasks;
                const auto& startsUs = run.startsUs[round.instance];
                QVERIFY(round.startUs >= std::exchange(freeUs, round.endUs) && round.executed >= 1 &&
                        round.executed <= round.predicted);
                for (std::size_t left = round.executed; left > 0; --left) {
                    const auto task = dispatched[round.instance]++;
                    const auto endOf = [&](std::size_t back) {
                        return task >= back ? startsUs[task - back] + tasks[task - back].durationUs : 0;
                    };
                    const double arrivedUs = round.endUs - static_cast<double>(left - 1);
                    QVERIFY(tasks[task].submitUs <= round.startUs);
                    VERIFY_NEAR(startsUs[task], std::max(arrivedUs, endOf(1)), 1e-6);
                    QVERIFY(endOf(static_cast<std::size_t>(chip.queueDepth)) <= arrivedUs);
                }
            }
            QCOMPARE(std::accumulate(dispatched.begin(), dispatched.end(), std::size_t{0}), workload.taskCount());
        }
    }

    void noSchedulerSeesADurationBeforeItsTaskEnds() {
        constexpr double kNowUs = 2500;
        for (const auto kind : {SchedulerKind::Slack, SchedulerKind::Vlfs, SchedulerKind::VlfsOnline}) {
            auto workload = mixOf(6, 3);
            const auto past = [&](const ChipRun& run) {
                Times ends;
                for (const auto& round : run.rounds) {
                    ends.insert(ends.end(), round.endUs < kNowUs ? 1 : 0, round.endUs);
                }
                return ends;
            };
            const auto run = trialOf(static_cast<std::size_t>(kind), workload).run;
            for (std::size_t index = 0; auto& instance : workload.instances) {
                for (std::size_t task = 0; const double startUs : run.startsUs[index++]) {
                    auto& durationUs = instance.tasks[task++].durationUs;
                    durationUs *= startUs + durationUs > kNowUs ? 7 : 1;
                }
            }
            const auto other = trialOf(static_cast<std::size_t>(kind), workload).run;
            QCOMPARE(past(other), past(run));
            QVERIFY(other.startsUs != run.startsUs);
        }
    }

    void aWorkloadPastItsLimitsIsRefused() {
        WorkloadSpec spec;
        VERIFY_CONTAINS(errorOf([&] { return makeWorkload(spec); }), "0 instances");
        VERIFY_CONTAINS(errorOf([&] { return spec.add("dense:999"); }), "from 1 to 256");
        QVERIFY(spec.add("Reference") && !spec.add("trace.json"));
        QCOMPARE(makeWorkload(spec).instances[0].tasks.size(), 40'000U);
    }
};

QTEST_GUILESS_MAIN(ChipTest)
#include "chip_test.moc"
