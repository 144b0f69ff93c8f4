#include "benchmarks/workloads.h"
#include "vlfs/heuristics.h"
#include "vlfs/training.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace splitscope::test {
namespace {

Workload workloadOf(std::int64_t instances, double denseTasks = 100) {
    WorkloadSpec spec{.settings = {.denseTasks = denseTasks, .densePeriodUs = 2.5 * denseTasks},
                      .seed = freshRandom()()};
    spec.add(instances == 2 ? "reference" : fmt::format("mix:{}", instances));
    return makeWorkload(spec);
}

template <typename Heuristic>
void simulateChip(benchmark::State& state) {
    const auto workload = workloadOf(state.range());
    for ([[maybe_unused]] auto iteration : state) {
        Heuristic scheduler;
        benchmark::DoNotOptimize(simulate(workload, {}, scheduler));
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(workload.taskCount()));
}
BENCHMARK(simulateChip<DrainScheduler>)->Arg(2)->Arg(16);
BENCHMARK(simulateChip<SlackScheduler>)->Arg(2)->Arg(16);

/// Times only the decisions that find the task view full, which are the slowest.
class FullViewTimer final : public Scheduler {
public:
    explicit FullViewTimer(const VlfsPolicy& policy) : scheduler_(policy), view_(policy.views.tasks) {}

    Prediction predict(const DriverView& view) override {
        const auto start = std::chrono::steady_clock::now();
        const auto prediction = scheduler_.predict(view);
        if (view.instances[prediction.instance].waiting() >= view_) {
            times.push_back(
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        }
        return prediction;
    }

    std::vector<double> times;

private:
    VlfsScheduler scheduler_;
    std::size_t view_;
};

void vlfsDecision(benchmark::State& state) {
    const auto workload = workloadOf(2, 1000);
    const VlfsPolicy policy({static_cast<std::size_t>(state.range()), 4}, freshRandom()());
    FullViewTimer timer(policy);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(simulate(workload, {}, timer));
    }
    std::ranges::sort(timer.times);
    state.counters["p50_us"] = timer.times[timer.times.size() / 2];
    state.counters["p99_us"] = timer.times[timer.times.size() * 99 / 100];
}
BENCHMARK(vlfsDecision)->Arg(16)->Arg(200);

/// The whole run's time, so with the simulator's own, for each round and against the tasks' mean wait.
void vlfsLearningOnline(benchmark::State& state) {
    const auto workload = workloadOf(2);
    const auto trained =
        train({.views = {200, 4}, .steps = 100}, [](const CurvePoint&, const VlfsPolicy&) { return true; });
    ChipRun run;
    const auto start = std::chrono::steady_clock::now();
    for ([[maybe_unused]] auto iteration : state) {
        auto policy = trained;
        run = simulateLearning(workload, policy, {});
    }
    const double us = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    const double roundUs = state.counters["round_us"] =
        us / static_cast<double>(state.iterations()) / static_cast<double>(run.rounds.size());
    state.counters["percent_of_wait"] = 100 * roundUs / meanWaitUs(workload, run);
}
BENCHMARK(vlfsLearningOnline)->Iterations(10);

} // namespace
} // namespace splitscope::test
