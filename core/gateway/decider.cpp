#include "gateway/decider.h"

#include <thread>
#include <utility>

namespace splitscope {

struct Decider::Engine {
    explicit Engine(const ControlState& state)
        : model(*state.profile, state.policy.cost), pin(state.pinnedPlan(model)) {}

    CostModel model;
    std::optional<Plan> pin;
    std::unique_ptr<Policy> policy;
    /// For each cut after edge-only.
    std::vector<const Plan*> lastingPlans;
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

Decider::Decider(const ControlState& state) : split_(state.profile->layers.size()), engine_(engineFor(state)) {
    engine_->policy = makePolicy(state.policy, engine_->model);
    static_cast<void>(publish(engine_->pin.value_or(engine_->policy->onFrameStart(0).plan)));
}

Decider::~Decider() = default;

std::unique_ptr<Decider::Engine> Decider::engineFor(const ControlState& state) {
    auto engine = std::make_unique<Engine>(state);
    for (const auto& cut : std::span(engine->model.cuts()).subspan(engine->model.edgeOnly() + 1)) {
        const auto [kept, isNew] = lastingPlans_.try_emplace({cut.split, cut.codec, cut.acrossBranches}, cut.plan());
        if (isNew && !cut.acrossBranches.empty()) {
            kept->second.acrossBranches = &std::get<LayerSet>(kept->first);
        }
        engine->lastingPlans.push_back(&kept->second);
    }
    return engine;
}

Plan Decider::publish(const Plan& plan) {
    if (plan.isPlain()) {
        split_.store(plan.split, std::memory_order_relaxed);
        lastingPlan_.store(nullptr, std::memory_order_release);
        return plan;
    }
    const auto* lasting = engine_->lastingPlans[engine_->model.idOf(plan) - engine_->model.edgeOnly() - 1];
    lastingPlan_.store(lasting, std::memory_order_release);
    return *lasting;
}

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

std::pair<Plan, std::optional<PlanChange>> Decider::nextPlan(double timeMs, const IsReady& isReady) {
    const Turn turn(busy_);
    if (!turn) {
        const auto* lasting = lastingPlan_.load(std::memory_order_acquire);
        return {lasting != nullptr ? *lasting : Plan{split_}, std::nullopt};
    }
    takeDeferredSample();
    auto decision = engine_->pin ? Decision{*engine_->pin, Cause::Pinned} : engine_->policy->onFrameStart(timeMs);
    if (isReady && decision.plan.split < engine_->model.edgeOnly() && !isReady(decision.plan)) {
        decision = standIn(isReady);
    }
    decision.plan = publish(decision.plan);
    const auto before = std::exchange(decision_, decision);
    if (!before || before->plan == decision.plan) {
        return {decision.plan, std::nullopt};
    }
    if (before->cause == Cause::Pinned && !engine_->pin && decision.cause != Cause::NoCloud) {
        decision.cause = Cause::Commanded;
    }
    return {decision.plan, PlanChange{timeMs, before->plan, decision, latencyOf(before->plan).totalMs(),
                                      latencyOf(decision.plan).totalMs()}};
}

Decision Decider::standIn(const IsReady& isReady) const {
    const auto& model = engine_->model;
    if (decision_) {
        // A command may have ruled it out since.
        const auto& cut = model.cut(model.idOf(decision_->plan));
        if (cut.offloads && cut.plan() == decision_->plan && cut.allowed() && isReady(decision_->plan)) {
            return *decision_;
        }
    }
    return {{model.edgeOnly()}, Cause::NoCloud};
}

Latency Decider::latencyOf(const Plan& plan) const {
    const Link link{valueOr(engine_->policy->filteredMbps(), lastSample_.mbps), lastSample_.rttMs};
    return engine_->model.latency(engine_->model.idOf(plan), link);
}

Latency Decider::predict(const Plan& plan) {
    const Turn turn(busy_);
    return turn ? latencyOf(plan) : Latency{kMissing, kMissing, kMissing};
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
    auto next = engineFor(state);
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
