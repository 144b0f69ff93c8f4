#include "runtime/frame_runner.h"

#include "runtime/worker_pool.h"

namespace splitscope {
namespace {

constexpr TimeUs kProgressPeriod = 20 * kMillisecond;
constexpr TimeUs kLayerTimesPeriod = 5 * kSecond;
constexpr TimeUs kWaitForCloud = 30 * kSecond;
/// Whatever the policy, a cloud that is silent for this long beyond its usual time is raced.
constexpr TimeUs kLongestSilence = kSecond;
/// Each cut that is held ready costs edge-only frames a little time.
constexpr std::size_t kMostLikelyCuts = 16;
constexpr std::size_t kMostOtherCuts = 3;
constexpr std::size_t kMostNames = 10'000;

TimeUs threadTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * kSecond + time.tv_nsec / 1000;
}

/// False if it was stopped.
bool sleepFor(TimeUs length, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::microseconds(length), [] { return false; });
    return !stop.stop_requested();
}

GatewayConfig configOf(const RunnerOptions& options) {
    GatewayConfig config{.profile = options.profile,
                         .policy = options.policy,
                         .simulated = options.slowdown != 1 || (options.cloud && options.cloud->emulatedLink)};
    config.policy.cost.anyCut = true;
    return config;
}

} // namespace

/// One frame.
class FrameRunner::Job {
public:
    Job(FrameRunner& runner, const Frame& frame)
        : runner_(runner), graph_(runner.network_.graph), gateway_(runner.gateway_), frame_(frame),
          chain_(runner.keeper_->chain()), wantsLayerTimes_(steadyClock() >= runner.nextLayerTimes_),
          layerMs_(graph_.size()) {}

    FrameOutcome run() && {
        auto& plan = report_.plan =
            gateway_->nextPlan([this](const Plan& wanted) { return runner_.isReady(wanted, *chain_); });
        if (plan.split < graph_.size() && !runner_.isReady(plan, *chain_)) {
            plan = {graph_.size()};
        }
        predicted_ = gateway_->predict(plan);
        FrameOutcome outcome{.predictedMs = predicted_.totalMs(), .linkMbps = runner_.linkMbps_};
        const auto edge = plan.edgeLayers(graph_.size());
        const auto upload = std::make_shared<Upload>();
        onEdge({}, [&] {
            runLayers(edge, {});
            if (plan.split < graph_.size()) {
                upload->edge = edge;
                upload->body = pack(Request{edge, values_, wantsLayerTimes_}, frame_, plan.codec, graph_);
            }
            return true;
        });
        if (plan.split < graph_.size()) {
            offload(upload);
        }
        report_.totalMs = toMs(steadyClock() - frame_.arrival);
        gateway_->reportFrame(report_);
        if (wantsLayerTimes_) {
            runner_.nextLayerTimes_ = steadyClock() + kLayerTimesPeriod;
            gateway_->reportLayers(report_.outcome == Outcome::Fallback ? Plan{graph_.size()} : plan, layerMs_);
        }
        outcome.report = report_;
        outcome.values = std::move(values_);
        return outcome;
    }

private:
    /// Adds the work's time to the edge's, unless it is stopped. An emulated edge then waits out the rest.
    bool onEdge(const std::stop_token& stop, const std::function<bool()>& work) {
        const double slowdown = runner_.options_.slowdown;
        const TimeUs start = steadyClock();
        // Processor time, so that other programs' load is not multiplied too.
        const TimeUs used = slowdown > 1 ? threadTime() : 0;
        if (!work() || (slowdown > 1 && !sleepFor(fromMs((slowdown - 1) * toMs(threadTime() - used)), stop))) {
            return false;
        }
        report_.edgeMs += toMs(steadyClock() - start);
        return true;
    }

    bool runLayers(const LayerSet& layers, const std::stop_token& stop) {
        const TimeUs start = steadyClock();
        // A picture that goes up as it is need not be decoded here.
        const bool decodes =
            values_.empty() && (frame_.kind == Frame::Kind::Tensors || std::ranges::count(layers, true) > 0);
        if (decodes) {
            values_ = runner_.preprocessor_.inputsOf(frame_);
        }
        const double decodeMs = decodes ? toMs(steadyClock() - start) : 0;
        const bool isDone = chain_->run(layers, values_, stop, &layerMs_);
        layerMs_.front() += decodeMs;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            layerMs_[layer] *= layers[layer] ? runner_.options_.slowdown : 1;
        }
        return isDone;
    }

    [[nodiscard]] bool shouldResume(const Upload& upload, TimeUs start) const {
        const TimeUs now = steadyClock();
        const UploadProgress progress{report_.plan, toMs(now - start), upload.acknowledgedBytes, report_.bytes};
        return gateway_->judgeUpload(progress) == UploadVerdict::ResumeLocally || upload.hasFailed ||
               now - upload.lastHeard > kLongestSilence + fromMs(2 * valueOr(predicted_.cloudMs, 0));
    }

    void offload(const std::shared_ptr<Upload>& upload) {
        const auto answered = upload->answered.get_token();
        const TimeUs start = upload->lastHeard = steadyClock();
        report_.bytes = static_cast<double>(upload->body.size());
        upload->hasFailed = upload->body.size() > kMostFrameBytes;
        if (!upload->hasFailed) {
            runner_.link_->send(upload);
        }
        while (!shouldResume(*upload, start) && sleepFor(kProgressPeriod, answered)) {
        }
        report_.transferMs = toMs(steadyClock() - start);
        // Both sides now race, and the first answer stops the other.
        if (!answered.stop_requested() &&
            onEdge(answered, [&] { return runLayers(otherLayers(upload->edge), answered); })) {
            runner_.link_->abandon();
            report_.outcome = Outcome::Fallback;
            report_.bytes = upload->sentBytes;
            return;
        }
        const auto& answer = upload->answer;
        answer.addResultsTo(values_);
        for (std::size_t layer = 0; layer < std::min(layerMs_.size(), answer.layerMs.size()); ++layer) {
            layerMs_[layer] = upload->edge[layer] ? layerMs_[layer] : answer.layerMs[layer];
        }
        const double remoteMs = toMs(steadyClock() - start);
        report_.cloudMs = std::clamp(answer.cloudMs, 0.0, remoteMs);
        report_.transferMs = remoteMs - report_.cloudMs;
        report_.chip = runner_.lasting(runner_.link_->chip());
        report_.instance = runner_.lasting(WorkerPool::nameOf(answer.worker));
    }

    FrameRunner& runner_;
    const LayerGraph& graph_;
    LiveGateway& gateway_;
    const Frame& frame_;
    std::shared_ptr<const Chain> chain_;
    bool wantsLayerTimes_;
    std::vector<double> layerMs_;
    Latency predicted_;
    Values values_;
    FrameReport report_{.edgeMs = 0, .transferMs = 0, .cloudMs = 0, .bytes = 0};
};

FrameRunner::FrameRunner(const Network& network, const Preprocessor& preprocessor, RunnerOptions options)
    : network_(network), preprocessor_(preprocessor), options_(std::move(options)),
      sample_(preprocessor.inputsOf(preprocessor.sample())),
      gateway_(configOf(options_), options_.report, [this](const ControlState& state) { onControl(state); }) {
    std::unique_lock lock(cutsMutex_);
    const auto cuts = options_.cloud ? likelyCuts_ : std::vector<LayerSet>();
    lock.unlock();
    if (auto cloud = options_.cloud) {
        cloud->onSample = [this](double mbps, double rttMs) { gateway_->sampleLink(linkMbps_ = mbps, rttMs); };
        cloud->onProblem = [this, url = cloud->endpoint.url.text()](const std::string& why) {
            options_.say(fmt::format("{}: {}", url, why.empty() ? "the cloud is back" : why));
        };
        link_.emplace(network.graph, preprocessor.settings(), std::move(*cloud));
        link_->prepare(cuts);
    }
    keeper_.emplace(network, std::make_shared<const Chain>(network, cuts, sample_), [this](const std::string& problem) {
        if (!problem.empty()) {
            options_.say("A cut could not be prepared: " + problem);
        }
    });
    if (link_) {
        link_->awaitFirstWord(kWaitForCloud);
    }
    lock.lock();
    isRunning_ = true;
    askForCuts();
}

FrameRunner::~FrameRunner() {
    const std::scoped_lock lock(cutsMutex_);
    isRunning_ = false;
}

void FrameRunner::onControl(const ControlState& state) {
    auto cuts = state.likelyCuts();
    cuts.resize(std::min(cuts.size(), kMostLikelyCuts));
    const std::scoped_lock lock(cutsMutex_);
    likelyCuts_ = std::move(cuts);
    askForCuts();
}

bool FrameRunner::isReady(const Plan& plan, const Chain& chain) {
    const auto cut = plan.edgeLayers(network_.graph.size());
    const std::scoped_lock lock(cutsMutex_);
    if (std::ranges::count(likelyCuts_, cut) + std::ranges::count(otherCuts_, cut) == 0) {
        otherCuts_.push_front(cut);
        otherCuts_.resize(std::min(otherCuts_.size(), kMostOtherCuts));
        askForCuts();
    }
    return link_ && chain.canCut(cut) && link_->isReady(cut);
}

void FrameRunner::askForCuts() {
    if (isRunning_ && link_) {
        auto cuts = likelyCuts_;
        std::ranges::copy_if(otherCuts_, std::back_inserter(cuts),
                             [&](const LayerSet& cut) { return std::ranges::count(likelyCuts_, cut) == 0; });
        keeper_->want(cuts, sample_);
        link_->prepare(std::move(cuts));
    }
}

std::string_view FrameRunner::lasting(std::string name) {
    return names_.size() < kMostNames ? *names_.insert(std::move(name)).first : std::string_view();
}

FrameOutcome FrameRunner::run(const Frame& frame) {
    try {
        if (frame.problem.empty()) {
            return Job(*this, frame).run();
        }
        reportDropped();
        return {.problem = frame.problem};
    } catch (const InputError& error) {
        if (link_) {
            link_->abandon();
        }
        reportDropped();
        return {.problem = error.what()};
    }
}

void FrameRunner::reportDropped() {
    gateway_->reportFrame({.outcome = Outcome::Dropped});
}

} // namespace splitscope
