#pragma once

#include "model/error.h"
#include "split/cancellation.h"

#include <memory>
#include <optional>

namespace splitscope {

/// Runs work off the GUI thread and hands the result back on it. One job runs at a time and only the newest waits,
/// so a dragged slider never builds a queue. No result arrives after cancel() or destruction.
class LatestJob {
public:
    LatestJob();
    ~LatestJob();
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    /// `work` must hold its inputs by value, and must not throw.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        runCancellable([work = std::move(work)](const IsCancelled& /*isCancelled*/) { return work(); },
                       std::move(done));
    }

    /// For long work, which is told to give up once it has been cancelled or superseded. What it then returns is
    /// dropped.
    template <typename Work, typename Done>
    void runCancellable(Work work, Done done) {
        submit(
            [work = std::move(work), done = std::move(done)](const IsCancelled& isCancelled) -> std::function<void()> {
                return [done, result = std::make_shared<decltype(work(isCancelled))>(work(isCancelled))] {
                    done(std::move(*result));
                };
            });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const;
    /// Whether any job of the program is yet to deliver.
    [[nodiscard]] static bool anyBusy();

private:
    using Job = std::function<std::function<void()>(const IsCancelled&)>;
    struct State;

    void submit(Job job);
    static void start(const std::shared_ptr<State>& state, Job job);

    std::shared_ptr<State> state_;
};

/// A job's result, or the message of the InputError that stood in its way.
template <typename Value>
struct Attempt {
    std::optional<Value> value;
    std::string problem;
};

template <typename Work>
auto attempt(const Work& work) -> Attempt<decltype(work())> {
    try {
        return {work(), {}};
    } catch (const InputError& error) {
        return {std::nullopt, error.what()};
    }
}

/// Runs work whose result nobody waits for off the GUI thread.
void inBackground(std::function<void()> work);

} // namespace splitscope
