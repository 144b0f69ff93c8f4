#include "runtime/cloud_server.h"

#include "runtime/chain_keeper.h"
#include "runtime/exchange.h"
#include "runtime/tensor_wire.h"
#include "runtime/worker_pool.h"

namespace splitscope {

struct CloudServer::Parts {
    Parts(const Network& model, CloudOptions setup);

    /// Asks for every cut that some gateway wants.
    void gatherCuts(Values sample);
    void onBuilt(const std::string& problem);
    void reportWorkers();
    [[nodiscard]] std::string answer(Answer answer, TimeUs arrival, const std::function<Request()>& read,
                                     const std::stop_token& stop);

    const Network& network;
    CloudOptions options;
    std::atomic<std::uint64_t> served = 0;
    /// Those that have been accepted, by number. Only the loop's thread uses it.
    std::map<std::uint64_t, Peer*> peers;
    std::uint64_t peerCount = 0;
    std::uint64_t records = 0;
    TimeUs nextReport = steadyClock() + kSecond;
    EventLoop loop;
    ChainKeeper keeper;
    WorkerPool workers;
    Reporter reporter;
    Url url;
    std::jthread thread;
};

/// One gateway's connection. It has one request at most, so none can crowd out the others.
class CloudServer::Peer final : public ChannelHandler {
public:
    explicit Peer(Parts& server) : server_(server), number_(++server.peerCount) {}

    void onOpen(Channel& channel) override { channel_ = &channel; }

    void onBytes(std::string_view bytes) override {
        if (isRefused_) {
            return;
        }
        received_ += bytes.size();
        receivedAt_ = steadyClock();
        try {
            reader_.feed(bytes, [this](Message type, std::string_view payload) { onMessage(type, payload); });
        } catch (const std::exception& error) {
            refuse(error.what());
        }
        onDrained();
    }

    /// Acknowledgements never queue up behind each other, so a gateway that does not read them costs no memory. In the
    /// middle of a request they come at doubling intervals, or they would fill TCP's window ahead of the answer.
    void onDrained() override {
        const TimeUs interval = std::clamp(acknowledgedAt_ - begunAt_, 2 * kMillisecond, 20 * kMillisecond);
        const bool isDue =
            missingBytes_ == 0 || acknowledgedAt_ < begunAt_ || receivedAt_ - acknowledgedAt_ >= interval;
        if (isDue && channel_->queuedBytes() == 0 && std::exchange(acknowledged_, received_) != received_) {
            acknowledgedAt_ = receivedAt_;
            channel_->send(framed(Message::Ack, packPair({received_, static_cast<std::uint64_t>(receivedAt_)})));
        }
    }

    void onClose(const std::string& why) override {
        job_.request_stop();
        if (server_.peers.erase(number_) > 0 || channel_ == nullptr) {
            server_.options.say(
                fmt::format("{} {}: {}", name(), channel_ != nullptr ? "left" : "was turned away", why));
        }
    }

    [[nodiscard]] const CutTable& cuts() const { return *cuts_; }

    void announce() {
        Readiness readiness{server_.reporter.identity().gateway};
        for (const auto chain = server_.keeper.chain(); const auto& [key, cut] : *cuts_) {
            if (chain && chain->canCut(cut)) {
                readiness.cuts.push_back(key);
            }
        }
        deliver(framed(Message::Ready, pack(readiness)));
    }

    void deliver(std::string_view message) {
        channel_->queuedBytes() > kMostFrameBytes ? channel_->close("it does not read its answers")
                                                  : channel_->send(message);
    }

    void refuse(const std::string& why) {
        isRefused_ = true;
        body_ = {};
        job_.request_stop();
        server_.peers.erase(number_);
        server_.options.say(fmt::format("{} was refused: {}", name(), why));
        channel_->send(framed(Message::Refusal, why));
    }

private:
    [[nodiscard]] std::string name() const {
        return channel_ != nullptr && !channel_->peer().name.empty() ? channel_->peer().name
                                                                     : fmt::format("Connection {}", number_);
    }

    void onMessage(Message type, std::string_view payload) {
        if ((type == Message::Hello) == (preprocessor_ != nullptr)) {
            throw InputError("a hello must come first, and once");
        }
        if (type == Message::Hello) {
            greet(unpackHello(payload));
        } else if (type == Message::Prepare) {
            cuts_ = std::make_shared<const CutTable>(unpackCuts(payload, server_.network.graph));
            server_.gatherCuts(preprocessor_->inputsOf(preprocessor_->sample()));
            announce();
        } else if (type == Message::Part) {
            receive(payload);
        } else {
            begin(type == Message::Begin ? unpackPair(payload) : NumberPair());
        }
    }

    void begin(NumberPair request) {
        std::exchange(job_, {}).request_stop();
        body_.clear();
        begunAt_ = receivedAt_;
        request_ = request[0];
        missingBytes_ = request[1];
        if (missingBytes_ > kMostFrameBytes) {
            throw InputError("a request of {} bytes is over the limit of {}", missingBytes_, kMostFrameBytes);
        }
    }

    void greet(const InputSettings& settings) {
        if (const auto role = channel_->peer().role; role != Role::Gateway && role != Role::Local) {
            throw InputError("its credentials are not a gateway's");
        }
        preprocessor_ = std::make_shared<const Preprocessor>(server_.network.graph, settings);
        server_.peers[number_] = this;
        server_.options.say(fmt::format("{} joined, with input {}", name(), preprocessor_->describe()));
    }

    void receive(std::string_view part) {
        if (part.empty() || part.size() > missingBytes_) {
            throw InputError("a part does not fit the request that was announced");
        }
        missingBytes_ -= part.size();
        body_ += request_ != kProbe ? part : "";
        if (missingBytes_ > 0 || request_ == kProbe) {
            return;
        }
        server_.workers.submit(
            [&server = server_, peer = number_, id = request_, body = std::exchange(body_, {}), cuts = cuts_,
             preprocessor = preprocessor_, arrival = receivedAt_, stop = job_.get_token()](std::size_t worker) {
                const auto read = [&] { return unpackRequest(body, *cuts, server.network.graph, *preprocessor); };
                server.loop.post([&server, peer, stop,
                                  message = server.answer({.request = id, .worker = worker}, arrival, read, stop)] {
                    if (const auto found = server.peers.find(peer);
                        found != server.peers.end() && !stop.stop_requested()) {
                        found->second->deliver(message);
                    }
                });
            },
            job_.get_token());
    }

    Parts& server_;
    std::uint64_t number_;
    Channel* channel_ = nullptr;
    MessageReader reader_{Message::Hello, Message::Cancel};
    bool isRefused_ = false;
    std::uint64_t received_ = 0;
    std::uint64_t acknowledged_ = 0;
    TimeUs receivedAt_ = 0;
    TimeUs acknowledgedAt_ = 0;
    TimeUs begunAt_ = 0;
    std::shared_ptr<const Preprocessor> preprocessor_;
    std::shared_ptr<const CutTable> cuts_ = std::make_shared<const CutTable>();
    std::uint64_t request_ = kProbe;
    std::uint64_t missingBytes_ = 0;
    std::string body_;
    std::stop_source job_;
};

CloudServer::Parts::Parts(const Network& model, CloudOptions setup)
    : network(model), options(std::move(setup)),
      keeper(network, nullptr,
             [this](const std::string& problem) { loop.post([this, problem] { onBuilt(problem); }); }),
      workers(options.workers), reporter(options.report) {
    const auto credentials = options.listen.loadCredentials();
    if (options.listen.url.usesTls() && credentials.identity.role != Role::Cloud) {
        throw InputError("{}: these are not a cloud's credentials; make them with splitctl credentials --cloud",
                         options.listen.credentialsFolder);
    }
    url = loop.listen(options.listen.url, credentials, [this] { return std::make_unique<Peer>(*this); });
    reporter.start([this] { reportWorkers(); });
    thread = std::jthread([this](const std::stop_token& stop) { loop.run(stop); });
}

void CloudServer::Parts::gatherCuts(Values sample) {
    CutTable all;
    for (const auto& [number, peer] : peers) {
        all.insert(peer->cuts().begin(), peer->cuts().end());
    }
    std::vector<LayerSet> cuts;
    std::ranges::transform(all, std::back_inserter(cuts), &CutTable::value_type::second);
    keeper.want(std::move(cuts), std::move(sample));
}

void CloudServer::Parts::onBuilt(const std::string& problem) {
    if (!problem.empty()) {
        options.say("A cut could not be prepared: " + problem);
    }
    for (const auto& [number, peer] : peers) {
        peer->announce();
    }
}

void CloudServer::Parts::reportWorkers() {
    if (steadyClock() < nextReport) {
        return;
    }
    nextReport = steadyClock() + kSecond;
    const auto& identity = reporter.identity();
    for (auto& worker : workers.closeWindow(identity.gateway)) {
        reporter.add({.time = identity.clock(),
                      .gateway = identity.gateway,
                      .body = std::move(worker),
                      .boot = identity.boot,
                      .seq = records++});
    }
}

std::string CloudServer::Parts::answer(Answer answer, TimeUs arrival, const std::function<Request()>& read,
                                       const std::stop_token& stop) {
    const auto& graph = network.graph;
    try {
        const TimeUs start = steadyClock();
        auto request = read();
        const double readMs = toMs(steadyClock() - start);
        const auto chain = keeper.chain();
        if (!chain || !chain->canCut(request.edge)) {
            throw InputError("the cut is not ready");
        }
        std::vector<double> layerMs(graph.size());
        if (!chain->run(otherLayers(request.edge), request.values, stop, &layerMs)) {
            return {};
        }
        // A profile counts preprocessing with the first layer.
        layerMs.front() += request.edge.front() ? 0 : readMs;
        answer.layerMs = request.wantsLayerTimes ? std::move(layerMs) : std::vector<double>();
        answer.values = std::move(request.values);
        answer.cloudMs = toMs(steadyClock() - arrival);
        ++served;
        return framed(Message::Answer, pack(answer, request.edge, graph));
    } catch (const std::exception& error) {
        return framed(Message::Answer, pack({answer.request, error.what()}, {}, graph));
    }
}

CloudServer::CloudServer(const Network& network, CloudOptions options)
    : parts_(std::make_unique<Parts>(network, std::move(options))) {}

CloudServer::~CloudServer() = default;

const Url& CloudServer::url() const {
    return parts_->url;
}

std::uint64_t CloudServer::framesServed() const {
    return parts_->served;
}

} // namespace splitscope
