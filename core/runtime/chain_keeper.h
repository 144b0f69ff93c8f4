#pragma once

#include "runtime/chain.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace splitscope {

/// Holds the chain that frames run on, and builds the next in the background when a cut is wanted that it lacks.
class ChainKeeper {
public:
    /// `onBuilt` comes from the background, with the cause of any failure.
    ChainKeeper(const Network& network, std::shared_ptr<const Chain> first,
                std::function<void(const std::string& problem)> onBuilt);

    /// Null until there is one.
    [[nodiscard]] std::shared_ptr<const Chain> chain() const;
    /// In place of those wanted before. It returns at once.
    void want(std::vector<LayerSet> cuts, Values sample);

private:
    struct Wish {
        std::vector<LayerSet> cuts;
        Values sample;
    };

    void work(const std::stop_token& stop);

    const Network& network_;
    std::function<void(const std::string&)> onBuilt_;
    mutable std::mutex mutex_;
    std::condition_variable_any wished_;
    std::optional<Wish> wish_;
    std::shared_ptr<const Chain> chain_;
    std::jthread thread_;
};

} // namespace splitscope
