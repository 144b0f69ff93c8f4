#include "vlfs/vlfs_scheduler.h"

namespace splitscope {

VlfsScheduler::VlfsScheduler(const VlfsPolicy& policy, Experience& experience, std::uint64_t seed)
    : policy_(policy), state_(policy.views.featureCount()), experience_(&experience), random_(seed) {}

Prediction VlfsScheduler::predict(const DriverView& view) {
    visited_ = view.readyAfter(visited_);
    // The last that is left cannot be passed over, so no policy can starve them all by predicting nothing.
    const auto ready = static_cast<std::size_t>(std::ranges::count_if(view.instances, &InstanceView::isReady));
    ActionSet allowed(skipped_ + 1 < ready ? 1 : 0);
    // Asking for more than wait is no different from asking for them all.
    for (std::size_t action = 1;
         action < kActionTasks.size() && kActionTasks[action - 1] < view.instances[visited_].waiting(); ++action) {
        allowed.set(action);
    }
    const auto tasks = kActionTasks[allowed.count() > 1 ? choose(view, allowed) : 1];
    skipped_ = tasks == 0 ? skipped_ + 1 : 0;
    return {visited_, tasks};
}

std::size_t VlfsScheduler::choose(const DriverView& view, ActionSet allowed) {
    const auto state = describeState(view, visited_, policy_.views, state_);
    const auto chances = policy_.network.chances(state, allowed);
    std::size_t action = 1;
    const auto drawn = experience_ != nullptr ? static_cast<float>(random_.unit()) : 0;
    float below = 0;
    for (std::size_t other = 0; other < chances.size(); ++other) {
        const bool isTaken = experience_ != nullptr ? below <= drawn : chances[other] > chances[action];
        action = allowed[other] && isTaken ? other : action;
        below += chances[other];
    }
    if (experience_ != nullptr) {
        float surprise = -std::log(std::max(chances[action], 1e-9F));
        for (const float chance : chances) {
            surprise += chance > 0 ? chance * std::log(chance) : 0;
        }
        experience_->choices.push_back(
            {view.nowUs, experience_->features.size(), state.size(), allowed, action, surprise});
        experience_->features.insert(experience_->features.end(), state.begin(), state.end());
    }
    return action;
}

} // namespace splitscope
