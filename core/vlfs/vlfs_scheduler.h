#pragma once

#include "vlfs/features.h"
#include "vlfs/policy_network.h"
#include "vlfs/random.h"

namespace splitscope {

struct VlfsPolicy {
    /// Untrained.
    VlfsPolicy(Views seen, std::uint64_t seed) : views(seen), network(seen.featureCount(), seed) {}

    Views views;
    PolicyNetwork network;
};

/// The choices that a scheduler made at random, to learn from.
struct Experience {
    struct Choice {
        double atUs;
        /// Where its state lies in `features`.
        std::size_t first;
        std::size_t count;
        ActionSet allowed;
        std::size_t action;
        /// How much less likely it was than usual, as a logarithm. Paying for this keeps a policy exploring.
        float surprise;
    };

    std::vector<Choice> choices;
    std::vector<float> features;

    [[nodiscard]] std::span<const float> stateOf(const Choice& choice) const {
        return std::span(features).subspan(choice.first, choice.count);
    }
};

/// Visits the ready instances in turn, and lets the network say how many tasks to take. The policy must outlive it.
class VlfsScheduler final : public Scheduler {
public:
    /// It takes the likeliest action.
    explicit VlfsScheduler(const VlfsPolicy& policy) : policy_(policy), state_(policy.views.featureCount()) {}
    /// It draws actions at random, and adds them to `experience`.
    VlfsScheduler(const VlfsPolicy& policy, Experience& experience, std::uint64_t seed);

    [[nodiscard]] Prediction predict(const DriverView& view) override;

private:
    [[nodiscard]] std::size_t choose(const DriverView& view, ActionSet allowed);

    const VlfsPolicy& policy_;
    std::vector<float> state_;
    Experience* experience_ = nullptr;
    Random random_{0};
    std::size_t visited_ = std::numeric_limits<std::size_t>::max();
    std::size_t skipped_ = 0;
};

} // namespace splitscope
