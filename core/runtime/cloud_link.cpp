#include "runtime/cloud_link.h"

#include "model/error.h"
#include "net/redialer.h"
#include "runtime/paced_sender.h"
#include "runtime/prober.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace splitscope {
namespace {

constexpr TimeUs kTick = 100 * kMillisecond;
/// After this long without an acknowledgement the link counts as stalled, and after the second as lost.
constexpr TimeUs kStall = kSecond;
constexpr TimeUs kLost = 10 * kSecond;
constexpr TimeUs kPauseAfterRefusal = 30 * kSecond;

Credentials credentialsOf(const Endpoint& endpoint) {
    auto credentials = endpoint.loadCredentials();
    if (endpoint.url.usesBroker()) {
        throw InputError("{}: tensors go straight to the cloud, over tcp:// or tls://", endpoint.url.text());
    }
    if (endpoint.url.usesTls() && credentials.identity.role != Role::Gateway) {
        throw InputError("{}: these are not a gateway's credentials", endpoint.credentialsFolder);
    }
    return credentials;
}

} // namespace

class CloudLink::Line {
public:
    /// What other threads may read, under the mutex.
    struct Status {
        Readiness readiness;
        std::string problem;
        bool isRefused = false;
        bool isStalled = false;
        bool isSettled = false;
        double probeBytes = 0;
    };

    Line(const LayerGraph& graph, const InputSettings& settings, CloudLinkOptions options)
        : graph_(graph), hello_(packHello(settings)), options_(std::move(options)),
          prober_(options_.probeBytesPerDay, steadyClock()), sender_(loop, meter_, options_.emulatedLink),
          redialer_(loop, options_.endpoint.url, credentialsOf(options_.endpoint),
                    {[this](Channel& channel) { onOpen(channel); }, [this](std::string_view bytes) { onBytes(bytes); },
                     [this](const std::string& why) { onClose(why); }, [this] { onDrained(); }}) {
        loop.every(kTick, [this] { tick(); });
        thread_ = std::jthread([this](const std::stop_token& stop) {
            try {
                loop.run(stop);
            } catch (const std::exception& error) {
                onClose(error.what());
            }
        });
    }

    void prepare(std::vector<LayerSet> cuts) {
        cuts_ = std::move(cuts);
        if (sender_.isOpen()) {
            sender_.sendNow(Message::Prepare, packCuts(*cuts_));
        }
    }

    void send(std::shared_ptr<Upload> upload) {
        upload_ = std::move(upload);
        if (!sender_.isOpen()) {
            upload_->hasFailed = true;
            return;
        }
        prober_.finish(steadyClock(), mbps_);
        sender_.withdraw();
        uploadStart_ = meter_.queued();
        sender_.begin(++requests_, {upload_, &upload_->body}, mbps_);
        uploadEnd_ = meter_.queued();
    }

    void abandon() {
        if (std::exchange(upload_, nullptr) && sender_.isOpen()) {
            sender_.withdraw();
            sender_.sendNow(Message::Cancel);
        }
    }

    EventLoop loop;
    mutable std::mutex mutex;
    mutable std::condition_variable changed;
    Status status;

private:
    void update(const std::function<void(Status&)>& change) {
        std::unique_lock lock(mutex);
        const auto problem = status.problem;
        change(status);
        const bool isMeasured = !isMissing(mbps_) || (meter_.isIdle() && !prober_.isProbing());
        status.isSettled = cuts_ && sender_.isOpen() && status.readiness.cuts.size() >= cuts_->size() && isMeasured;
        status.probeBytes = prober_.sentBytes();
        lock.unlock();
        changed.notify_all();
        if (status.problem != problem) {
            options_.onProblem(status.problem);
        }
    }

    void onOpen(Channel& channel) {
        // A watcher's certificate can serve a connection too, but must never be sent a frame.
        if (const auto role = channel.peer().role; role != Role::Cloud && role != Role::Local) {
            channel.close("its certificate is not a cloud's; make one with splitctl credentials --cloud");
            return;
        }
        meter_ = {};
        reader_ = {Message::Refusal, Message::Answer};
        sender_.attach(&channel);
        sender_.sendNow(Message::Hello, hello_);
        if (cuts_) {
            prepare(*cuts_);
        }
        prober_.hurry(steadyClock());
    }

    void onClose(const std::string& why) {
        sender_.attach(nullptr);
        meter_ = {};
        refusedAt_.reset();
        if (const auto upload = std::exchange(upload_, nullptr)) {
            upload->hasFailed = true;
        }
        update([&](Status& now) { now = {.problem = why, .isRefused = now.isRefused}; });
    }

    void onBytes(std::string_view bytes) {
        try {
            reader_.feed(bytes, [this](Message type, std::string_view payload) { onMessage(type, payload); });
        } catch (const InputError& error) {
            redialer_.channel()->close(error.what());
        }
    }

    void onMessage(Message type, std::string_view payload) {
        if (type == Message::Ack) {
            const auto [bytes, time] = unpackPair(payload);
            onAck(bytes, static_cast<TimeUs>(std::min<std::uint64_t>(time, std::numeric_limits<TimeUs>::max())));
        } else if (type == Message::Ready) {
            update([readiness = unpackReadiness(payload)](Status& now) { now = {readiness}; });
        } else if (type == Message::Refusal) {
            // The connection stays open and quiet for a while, since dialling again costs data.
            sender_.attach(nullptr);
            meter_ = {};
            refusedAt_ = steadyClock();
            update([&](Status& now) {
                now = {.problem = fmt::format("it refuses this gateway: {:.500}", payload), .isRefused = true};
            });
        } else if (auto answer = upload_ ? unpackAnswer(payload, requests_, upload_->edge, graph_) : std::nullopt) {
            onAnswer(std::move(*answer));
        }
    }

    void onAnswer(Answer answer) {
        const auto upload = std::exchange(upload_, nullptr);
        const auto problem = answer.error;
        upload->answer = std::move(answer);
        problem.empty() ? static_cast<void>(upload->answered.request_stop()) : upload->hasFailed.store(true);
        update([&](Status& now) { now.problem = problem; });
    }

    void onAck(std::uint64_t bytes, TimeUs theirTime) {
        const TimeUs now = steadyClock();
        const auto reading = meter_.onAck(now, bytes, theirTime);
        if (upload_) {
            const auto done = std::clamp(meter_.acknowledged(), uploadStart_, uploadEnd_) - uploadStart_;
            upload_->acknowledgedBytes = static_cast<double>(upload_->body.size()) * static_cast<double>(done) /
                                         static_cast<double>(uploadEnd_ - uploadStart_);
            upload_->lastHeard = now;
        }
        if (status.isStalled) {
            prober_.hurry(now);
            update([](Status& next) { next = {next.readiness}; });
        }
        if (!reading) {
            return;
        }
        if (const auto next = prober_.isProbing() && meter_.isIdle() ? prober_.onRoundEnd(now, *reading) : 0;
            next > 0) {
            probe(next);
        } else if (!isMissing(reading->mbps)) {
            prober_.onMeasured(now);
            sample(reading->mbps);
        }
    }

    void probe(std::size_t bytes) { sender_.begin(kProbe, std::make_shared<std::string>(bytes, '\0'), kMissing); }

    void onDrained() {
        sender_.pump();
        if (upload_) {
            upload_->sentBytes = static_cast<double>(upload_->body.size() - sender_.bytesLeft());
        }
    }

    void sample(double mbps) {
        lastSample_ = steadyClock();
        mbps_ = valueOr(mbps, mbps_);
        options_.onSample(mbps, meter_.rttMs());
    }

    void tick() {
        const TimeUs now = steadyClock();
        const TimeUs silence = meter_.silence(now);
        if (refusedAt_ && now - *refusedAt_ > kPauseAfterRefusal) {
            redialer_.channel()->close(status.problem);
        } else if (silence > kLost) {
            redialer_.channel()->close("nothing has been acknowledged for ten seconds");
        } else if (silence > kStall + fromMs(2 * valueOr(meter_.rttMs(), 0))) {
            update([](Status& next) { next = {next.readiness, "the link has stalled", false, true}; });
        } else if (const auto bytes = sender_.isOpen() && meter_.isIdle() && !upload_ ? prober_.start(now) : 0;
                   bytes > 0) {
            probe(bytes);
        }
        if (!status.problem.empty() && (status.isStalled || !sender_.isOpen()) && now - lastSample_ >= kSecond) {
            sample(status.isStalled ? 0 : kMissing);
        }
        update([](Status&) {});
    }

    const LayerGraph& graph_;
    std::string hello_;
    CloudLinkOptions options_;
    std::optional<std::vector<LayerSet>> cuts_;
    LinkMeter meter_;
    Prober prober_;
    PacedSender sender_;
    MessageReader reader_{Message::Refusal, Message::Answer};
    std::shared_ptr<Upload> upload_;
    std::uint64_t requests_ = 0;
    /// Where the request lies among the connection's bytes.
    std::uint64_t uploadStart_ = 0;
    std::uint64_t uploadEnd_ = 0;
    double mbps_ = kMissing;
    TimeUs lastSample_ = 0;
    std::optional<TimeUs> refusedAt_;
    Redialer redialer_;
    std::jthread thread_;
};

CloudLink::CloudLink(const LayerGraph& graph, const InputSettings& settings, CloudLinkOptions options)
    : line_(std::make_unique<Line>(graph, settings, std::move(options))) {}

CloudLink::~CloudLink() = default;

void CloudLink::prepare(std::vector<LayerSet> cuts) {
    line_->loop.post([line = line_.get(), cuts = std::move(cuts)] { line->prepare(cuts); });
}

void CloudLink::awaitFirstWord(TimeUs patience) const {
    const auto& status = line_->status;
    std::unique_lock lock(line_->mutex);
    line_->changed.wait_for(lock, std::chrono::microseconds(patience),
                            [&] { return status.isSettled || !status.problem.empty(); });
    if (status.isRefused) {
        throw InputError("the cloud will not serve this gateway");
    }
}

bool CloudLink::isReady(const LayerSet& cut) const {
    const auto key = keyOf(cut);
    const std::scoped_lock lock(line_->mutex);
    return !line_->status.isStalled && std::ranges::count(line_->status.readiness.cuts, key) > 0;
}

std::string CloudLink::chip() const {
    const std::scoped_lock lock(line_->mutex);
    return line_->status.readiness.chip;
}

double CloudLink::probeBytes() const {
    const std::scoped_lock lock(line_->mutex);
    return line_->status.probeBytes;
}

void CloudLink::send(std::shared_ptr<Upload> upload) {
    line_->loop.post([line = line_.get(), upload = std::move(upload)] { line->send(upload); });
}

void CloudLink::abandon() {
    line_->loop.post([line = line_.get()] { line->abandon(); });
}

} // namespace splitscope
