#pragma once

#include "gateway/reporter.h"
#include "runtime/chain_keeper.h"
#include "runtime/cloud_link.h"

#include <set>

namespace splitscope {

struct RunnerOptions {
    std::shared_ptr<const Profile> profile;
    PolicySpec policy;
    ReporterOptions report;
    /// Without one, every frame runs on the edge. Its callbacks are the runner's to set.
    std::optional<CloudLinkOptions> cloud;
    /// Emulates an edge that is this many times slower.
    double slowdown = 1;
    /// One line at a time, from any thread.
    std::function<void(const std::string&)> say;
};

struct FrameOutcome {
    FrameReport report;
    /// As the plan was chosen.
    double predictedMs = kMissing;
    double linkMbps = kMissing;
    /// It holds the model's results, unless there is a problem.
    Values values;
    std::string problem;
};

/// The gateway's half: it runs each frame as the policy says, and finishes it itself whenever the cloud does not. The
/// network and the preprocessor must outlive it.
class FrameRunner {
public:
    /// Prepares the likely cuts, and waits a little for the cloud. Throws an InputError if that refuses.
    FrameRunner(const Network& network, const Preprocessor& preprocessor, RunnerOptions options);
    ~FrameRunner();

    /// One at a time. Each gets exactly one outcome.
    [[nodiscard]] FrameOutcome run(const Frame& frame);
    void reportDropped();
    [[nodiscard]] double probeBytes() const { return link_ ? link_->probeBytes() : 0; }

private:
    class Job;

    void onControl(const ControlState& state);
    [[nodiscard]] bool isReady(const Plan& plan, const Chain& chain);
    void askForCuts();
    [[nodiscard]] std::string_view lasting(std::string name);

    const Network& network_;
    const Preprocessor& preprocessor_;
    RunnerOptions options_;
    Values sample_;
    /// Of the chip and its workers, for reports that are still queued.
    std::set<std::string> names_;
    std::atomic<double> linkMbps_ = kMissing;
    TimeUs nextLayerTimes_ = 0;

    std::mutex cutsMutex_;
    std::vector<LayerSet> likelyCuts_;
    /// The last few others that the policy has asked for.
    std::deque<LayerSet> otherCuts_;
    bool isRunning_ = false;

    LiveGateway gateway_;
    std::optional<ChainKeeper> keeper_;
    std::optional<CloudLink> link_;
};

} // namespace splitscope
