#include "net/live_sources.h"

#include "net/broker_source.h"
#include "net/hub.h"
#include "net/redialer.h"
#include "net/scrape_source.h"
#include "telemetry/record_encoder.h"

namespace splitscope {
namespace {

class DirectSource final : public LoopSource {
public:
    explicit DirectSource(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}

    [[nodiscard]] std::string name() const override { return endpoint_.url.text(); }

    void run(Sink& sink, const std::stop_token& stop) override {
        const auto credentials = endpoint_.loadWatcherCredentials();
        Intake intake(sink);
        // Counts what happens on the connection, to tell whether anything has since it opened.
        std::uint64_t events = 0;
        const auto onOpen = [&](Channel& channel) {
            // A server that just sends may never read, and would lose its last bytes if it closed with ours unread.
            loop().after(200 * kMillisecond, [&, atOpen = ++events] {
                if (events == atOpen) {
                    channel.sendLine(kWatchLine);
                    sink.report({SourceState::Live});
                }
            });
        };
        const auto onBytes = [&](std::string_view bytes) {
            ++events;
            sink.report({SourceState::Live});
            intake.feed(bytes);
        };
        const auto onClose = [&](const std::string& why) {
            ++events;
            intake.close();
            sink.report({SourceState::Reconnecting, why});
        };
        const Redialer redialer(loop(), endpoint_.url, credentials, {onOpen, onBytes, onClose});
        runLoop(stop, credentials.identity, [&](const Record& command) {
            if (auto* channel = redialer.channel()) {
                channel->sendLine(encodeRecord(command));
            }
        });
    }

private:
    Endpoint endpoint_;
};

class ListeningSource final : public LoopSource {
public:
    explicit ListeningSource(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}

    [[nodiscard]] std::string name() const override { return "listening on " + endpoint_.url.text(); }

    void run(Sink& sink, const std::stop_token& stop) override {
        Hub hub(loop(), endpoint_, sink);
        sink.report({SourceState::Live, hub.url().text()});
        runLoop(stop, endpoint_.loadCredentials().identity, [&](const Record& command) { hub.command(command); });
    }

private:
    Endpoint endpoint_;
};

} // namespace

std::unique_ptr<Source> connectTo(const Endpoint& endpoint) {
    if (endpoint.url.usesBroker()) {
        return std::make_unique<BrokerSource>(endpoint);
    }
    return std::make_unique<DirectSource>(endpoint);
}

std::unique_ptr<Source> connectToAddress(std::string_view address, const std::string& credentialsFolder,
                                         const std::vector<std::string>& mappingPaths) {
    return HttpUrl::matches(address) ? scrape(address, {credentialsFolder, mappingPaths})
                                     : connectTo({Url::parse(address), credentialsFolder});
}

std::unique_ptr<Source> listenOn(const Endpoint& endpoint) {
    return std::make_unique<ListeningSource>(endpoint);
}

} // namespace splitscope
