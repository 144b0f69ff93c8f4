#include "gateway/decider.h"

#include <thread>
#include <utility>

namespace splitscope {

struct Decider::Engine {
    explicit Engine(const ControlState& state) : model(*state.profile, state.policy.cost), pin(state.pinnedPlan()) {}

    CostModel model;
    std::optional<Plan> pin;
    std::unique_ptr<Policy> policy;
};

class Decider::Turn {
public:
    explicit Turn(std::atomic_flag& busy) : busy_(busy), taken_(!busy.test_and_set(std::memory_order_acquire)) {}
    ~Turn() {
        if (taken_) {
            busy_.clear(std::memory_order_release);
        }
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    explicit operator bool() const { return taken_; }

private:
    std::atomic_flag& busy_;
    bool taken_;
};

Decider::Decider(const ControlState& state) : engine_(std::make_unique<Engine>(state)) {
    engine_->policy = makePolicy(state.policy, engine_->model);
    split_ = engine_->pin.value_or(engine_->policy->onFrameStart(0).plan).split;
}

Decider::~Decider() = default;

double Decider::sampleLink(const LinkSample& sample) {
    const Turn turn(busy_);
    if (!turn) {
        deferredMbps_ = sample.mbps;
        return kMissing;
    }
    takeDeferredSample();
    lastSample_ = {sample.timeMs, valueOr(sample.mbps, lastSample_.mbps), valueOr(sample.rttMs, lastSample_.rttMs)};
    engine_->policy->onLinkSample({sample.timeMs, sample.mbps, lastSample_.rttMs});
    return engine_->policy->filteredMbps();
}

std::pair<Plan, std::optional<Move>> Decider::nextPlan(double timeMs) {
    const Turn turn(busy_);
    if (!turn) {
        return {{split_}, std::nullopt};
    }
    takeDeferredSample();
    auto decision = engine_->pin ? Decision{*engine_->pin, Cause::Pinned} : engine_->policy->onFrameStart(timeMs);
    const auto before = std::exchange(decision_, decision);
    split_.store(decision.plan.split, std::memory_order_relaxed);
    if (!before || before->plan == decision.plan) {
        return {decision.plan, std::nullopt};
    }
    if (before->cause == Cause::Pinned && !engine_->pin) {
        decision.cause = Cause::Commanded;
    }
    const Link link{valueOr(engine_->policy->filteredMbps(), lastSample_.mbps), lastSample_.rttMs};
    const auto predictedMs = [&](Plan plan) { return engine_->model.latency(plan.split, link).totalMs(); };
    return {decision.plan, Move{before->plan, decision, predictedMs(before->plan), predictedMs(decision.plan)}};
}

UploadVerdict Decider::judgeUpload(const UploadProgress& progress) {
    const Turn turn(busy_);
    return turn && !engine_->pin ? engine_->policy->onUploadProgress(progress) : UploadVerdict::KeepWaiting;
}

void Decider::frameDone(const FrameResult& frame) {
    if (const Turn turn(busy_); turn) {
        engine_->policy->onFrameDone(frame);
    }
}

void Decider::change(const ControlState& state) {
    auto next = std::make_unique<Engine>(state);
    for (;; std::this_thread::yield()) {
        if (const Turn turn(busy_); turn) {
            const double mbps = valueOr(engine_->policy->filteredMbps(), lastSample_.mbps);
            const auto plan = engine_->policy->onFrameStart(lastSample_.timeMs).plan;
            next->policy = makePolicy(state.policy, next->model, Decision{plan, Cause::Commanded, mbps});
            // A sample of what it already believes makes it decide now, and leaves its filter where it is.
            next->policy->onLinkSample(
                {lastSample_.timeMs, isMissing(lastSample_.mbps) ? kMissing : mbps, lastSample_.rttMs});
            std::swap(engine_, next);
            return;
        }
    }
}

void Decider::takeDeferredSample() {
    if (!isMissing(deferredMbps_.load(std::memory_order_relaxed))) {
        engine_->policy->onLinkSample({lastSample_.timeMs, deferredMbps_.exchange(kMissing), lastSample_.rttMs});
    }
}

} // namespace splitscope
