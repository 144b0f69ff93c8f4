#include "runtime/chain_keeper.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace splitscope {

ChainKeeper::ChainKeeper(const Network& network, std::shared_ptr<const Chain> first,
                         std::function<void(const std::string&)> onBuilt)
    : network_(network), onBuilt_(std::move(onBuilt)), chain_(std::move(first)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

std::shared_ptr<const Chain> ChainKeeper::chain() const {
    const std::scoped_lock lock(mutex_);
    return chain_;
}

void ChainKeeper::want(std::vector<LayerSet> cuts, Values sample) {
    const std::scoped_lock lock(mutex_);
    wish_ = {std::move(cuts), std::move(sample)};
    wished_.notify_one();
}

void ChainKeeper::work(const std::stop_token& stop) {
    constexpr int kBelowFrames = 5;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kBelowFrames);
    for (bool hasBuilt = true;;) {
        // Building a session leaves several copies of its weights freed, but not yet given back.
        if (std::exchange(hasBuilt, false)) {
            malloc_trim(0);
        }
        std::unique_lock lock(mutex_);
        if (!wished_.wait(lock, stop, [this] { return wish_.has_value(); }) || stop.stop_requested()) {
            return;
        }
        const auto wish = *std::exchange(wish_, std::nullopt);
        const auto before = chain_;
        lock.unlock();
        if (std::ranges::all_of(wish.cuts, [&](const LayerSet& cut) { return before && before->canCut(cut); })) {
            continue;
        }
        hasBuilt = true;
        try {
            const auto built = std::make_shared<const Chain>(network_, wish.cuts, wish.sample, before.get());
            lock.lock();
            chain_ = built;
            lock.unlock();
            onBuilt_({});
        } catch (const std::exception& error) {
            onBuilt_(error.what());
        }
        // Freeing a session takes milliseconds, which the last frame on the old chain should not be left to pay.
        while (before != chain() && before.use_count() > 1 && !stop.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

} // namespace splitscope
