#include "net/transport.h"

#include "net/mqtt_client.h"
#include "net/redialer.h"
#include "net/wire.h"

#include <deque>

namespace splitscope {
namespace {

class DirectTransport final : public Transport {
public:
    DirectTransport(EventLoop& loop, const Url& url, Credentials credentials, Events events)
        : events_(std::move(events)),
          redialer_(loop, url, std::move(credentials),
                    {[this](Channel&) {
                         messages_ = {};
                         events_.onConnected();
                     },
                     [this](std::string_view bytes) { onBytes(bytes); }, events_.onDisconnected}) {}

    void send(Topic kind, std::string_view payload) override {
        kind == Topic::Status ? redialer_.channel()->sendLine(payload) : redialer_.channel()->send(payload);
    }

private:
    void onBytes(std::string_view bytes) {
        try {
            messages_.feed(bytes, [this](std::string_view line) {
                if (line == kReceivedLine) {
                    events_.onDelivered();
                } else if (decodeResend(line)) {
                    events_.onLine(Topic::Resend, line);
                } else if (redialer_.channel()->peer().mayControl()) {
                    events_.onLine(Topic::Commands, line);
                }
            });
        } catch (const InputError& error) {
            redialer_.channel()->close(error.what());
        }
    }

    Events events_;
    MessageSplitter messages_;
    Redialer redialer_;
};

class BrokerTransport final : public Transport {
public:
    BrokerTransport(EventLoop& loop, const Url& url, Credentials credentials, std::string gateway,
                    const std::string& farewell, Events events)
        : gateway_(std::move(gateway)), events_(std::move(events)),
          client_(loop, {.url = url,
                         .credentials = std::move(credentials),
                         .subscriptions = {topicOf(gateway_, Topic::Commands), topicOf(gateway_, Topic::Resend)},
                         .willTopic = topicOf(gateway_, Topic::Status),
                         .will = farewell,
                         .onConnected =
                             [this] {
                                 unconfirmed_.clear();
                                 events_.onConnected();
                             },
                         .onMessage = [this](const MqttClient::Message& message) { onMessage(message); },
                         .onDelivered = [this] { onDelivered(); },
                         .onDisconnected = events_.onDisconnected}) {}

    void send(Topic kind, std::string_view payload) override {
        unconfirmed_.push_back(kind);
        client_.publish(topicOf(gateway_, kind), payload, kind != Topic::Records);
    }

private:
    void onMessage(const MqttClient::Message& message) {
        // A retained command would run again at every connection, whoever left it there.
        if (!message.retained) {
            events_.onLine(message.topic.ends_with("/commands") ? Topic::Commands : Topic::Resend, message.payload);
        }
    }

    void onDelivered() {
        const auto kind = unconfirmed_.front();
        unconfirmed_.pop_front();
        if (kind != Topic::Status) {
            events_.onDelivered();
        }
    }

    std::string gateway_;
    Events events_;
    std::deque<Topic> unconfirmed_;
    MqttClient client_;
};

} // namespace

std::unique_ptr<Transport> makeTransport(EventLoop& loop, const Endpoint& endpoint, const std::string& gateway,
                                         const std::string& farewell, Transport::Events events) {
    auto credentials = endpoint.loadCredentials();
    // A broker takes what its rules forbid without a word, and then throws it away.
    if (const auto& self = credentials.identity;
        self.role < Role::Foreign && (!self.reportsItself() || self.name != gateway)) {
        throw InputError("{}: these credentials may not speak for the gateway \"{}\"", endpoint.credentialsFolder,
                         gateway);
    }
    if (endpoint.url.usesBroker()) {
        return std::make_unique<BrokerTransport>(loop, endpoint.url, std::move(credentials), gateway, farewell,
                                                 std::move(events));
    }
    return std::make_unique<DirectTransport>(loop, endpoint.url, std::move(credentials), std::move(events));
}

} // namespace splitscope
