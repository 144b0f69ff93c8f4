#pragma once

#include "model/trace.h"
#include "net/credentials.h"
#include "runtime/exchange.h"

#include <atomic>
#include <functional>
#include <stop_token>

namespace splitscope {

inline constexpr double kDefaultProbeBytes = 50e6;

/// One request on its way, as the thread that waits for it sees it.
struct Upload {
    LayerSet edge;
    std::string body;

    std::atomic<double> sentBytes = 0;
    std::atomic<double> acknowledgedBytes = 0;
    /// When the cloud last acknowledged anything.
    std::atomic<TimeUs> lastHeard = steadyClock();
    /// No answer will come.
    std::atomic<bool> hasFailed = false;
    /// Stopped once `answer` is set.
    std::stop_source answered;
    Answer answer;
};

struct CloudLinkOptions {
    Endpoint endpoint;
    double probeBytesPerDay = kDefaultProbeBytes;
    /// If set, nothing is sent faster than this allows.
    std::shared_ptr<const Trace> emulatedLink;
    /// These come from the link's thread. The bandwidth is missing while there is no connection.
    std::function<void(double mbps, double rttMs)> onSample;
    /// Each new reason for not offloading, and an empty one when that ends.
    std::function<void(const std::string&)> onProblem;
};

/// A gateway's connection to its cloud, on a thread of its own. It redials, measures the link, and carries one request
/// at a time. The graph must outlive it.
class CloudLink {
public:
    CloudLink(const LayerGraph& graph, const InputSettings& settings, CloudLinkOptions options);
    ~CloudLink();

    /// Asks the cloud to hold these ready, in place of those before.
    void prepare(std::vector<LayerSet> cuts);
    /// Until the cloud is ready and the link measured, or something is wrong, or `patience` ends. Throws an InputError
    /// if the cloud refuses this gateway.
    void awaitFirstWord(TimeUs patience) const;
    [[nodiscard]] bool isReady(const LayerSet& cut) const;
    [[nodiscard]] std::string chip() const;
    [[nodiscard]] double probeBytes() const;

    void send(std::shared_ptr<Upload> upload);
    /// What has not been sent of the last request stays unsent.
    void abandon();

private:
    class Line;
    std::unique_ptr<Line> line_;
};

} // namespace splitscope
