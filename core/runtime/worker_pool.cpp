#include "runtime/worker_pool.h"

#include <utility>

namespace splitscope {

WorkerPool::WorkerPool(std::size_t workers) : accounts_(workers) {
    threads_.reserve(workers);
    for (std::size_t worker = 0; worker < workers; ++worker) {
        threads_.emplace_back([this, worker](const std::stop_token& stop) { work(worker, stop); });
    }
}

void WorkerPool::submit(Job job, std::stop_token token) {
    const std::scoped_lock lock(mutex_);
    queue_.remove_if([](const Waiting& waiting) { return waiting.token.stop_requested(); });
    queue_.push_back({std::move(job), std::move(token), steadyClock()});
    submitted_.notify_one();
}

std::vector<ChipRecord> WorkerPool::closeWindow(const std::string& chip) {
    const std::scoped_lock lock(mutex_);
    const TimeUs now = steadyClock();
    const auto window = static_cast<double>(std::max<TimeUs>(1, now - std::exchange(windowStart_, now)));
    std::vector<ChipRecord> records;
    for (auto& account : accounts_) {
        const auto busy = static_cast<double>(account.busy + now - account.busySince.value_or(now));
        records.push_back({chip, nameOf(records.size()), std::round(1000 * busy / window) / 10,
                           account.jobs > 0
                               ? std::round(static_cast<double>(account.waited) / static_cast<double>(account.jobs))
                               : kMissing});
        account = {account.busySince ? std::optional(now) : std::nullopt};
    }
    return records;
}

void WorkerPool::work(std::size_t worker, const std::stop_token& stop) {
    auto& account = accounts_[worker];
    std::unique_lock lock(mutex_);
    while (submitted_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
        auto taken = std::move(queue_.front());
        queue_.pop_front();
        if (taken.token.stop_requested()) {
            continue;
        }
        account.busySince = steadyClock();
        account.waited += *account.busySince - taken.since;
        ++account.jobs;
        lock.unlock();
        std::exchange(taken.job, {})(worker);
        lock.lock();
        account.busy += steadyClock() - *std::exchange(account.busySince, std::nullopt);
    }
}

} // namespace splitscope
