#pragma once

#include "telemetry/record.h"

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace splitscope {

/// Threads that take jobs in order of arrival, and keep account of their time.
class WorkerPool {
public:
    using Job = std::function<void(std::size_t worker)>;

    explicit WorkerPool(std::size_t workers);

    /// A job whose token is stopped before a worker takes it is dropped.
    void submit(Job job, std::stop_token token);
    /// Each worker's busy share and its jobs' mean wait, since the last call.
    [[nodiscard]] std::vector<ChipRecord> closeWindow(const std::string& chip);

    [[nodiscard]] static std::string nameOf(std::size_t worker) { return "worker " + std::to_string(worker + 1); }

private:
    struct Waiting {
        Job job;
        std::stop_token token;
        TimeUs since;
    };
    struct Account {
        std::optional<TimeUs> busySince;
        TimeUs busy = 0;
        TimeUs waited = 0;
        std::size_t jobs = 0;
    };

    void work(std::size_t worker, const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any submitted_;
    std::list<Waiting> queue_;
    std::vector<Account> accounts_;
    TimeUs windowStart_ = steadyClock();
    std::vector<std::jthread> threads_;
};

} // namespace splitscope
