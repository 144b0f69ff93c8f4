#pragma once

#include "net/event_loop.h"

#include <vector>

namespace splitscope {

/// A broker connection on an event loop, dialled again whenever it ends. Everything goes at QoS 1, and nothing is kept
/// across connections. Use it on the loop's thread, and destroy it only once the loop has stopped.
class MqttClient {
public:
    struct Message {
        std::string_view topic;
        std::string_view payload;
        /// The broker kept it from before the subscription.
        bool retained = false;
    };

    struct Options {
        Url url;
        Credentials credentials;
        std::vector<std::string> subscriptions;
        /// Retained by the broker if the connection dies. None, if the topic is empty.
        std::string willTopic;
        std::string will;

        std::function<void()> onConnected;
        std::function<void(const Message&)> onMessage;
        /// The broker has taken the oldest message that it had not.
        std::function<void()> onDelivered;
        /// Also after an attempt that failed.
        std::function<void(const std::string& why)> onDisconnected;
    };

    MqttClient(EventLoop& loop, Options options);
    ~MqttClient();

    /// Dropped unless connected.
    void publish(const std::string& topic, std::string_view payload, bool retain);

private:
    class Attempt;
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace splitscope
