#pragma once

#include <functional>
#include <memory>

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
        submit([work = std::move(work), done = std::move(done)]() -> std::function<void()> {
            return [done, result = std::make_shared<decltype(work())>(work())] { done(std::move(*result)); };
        });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const;
    /// Whether any job of the program is yet to deliver.
    [[nodiscard]] static bool anyBusy();

private:
    using Job = std::function<std::function<void()>()>;
    struct State;

    void submit(Job job);
    static void start(const std::shared_ptr<State>& state, Job job);

    std::shared_ptr<State> state_;
};

/// Runs work whose result nobody waits for off the GUI thread.
void inBackground(std::function<void()> work);

} // namespace splitscope
