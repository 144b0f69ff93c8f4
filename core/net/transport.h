#pragma once

#include "net/event_loop.h"
#include "net/topics.h"

namespace splitscope {

/// A gateway's way out, straight to a listener or through a broker. It dials until the loop stops.
class Transport {
public:
    struct Events {
        std::function<void()> onConnected;
        /// The other end has taken the oldest message of records or introductions that it had not.
        std::function<void()> onDelivered;
        /// A command or a request, from someone with the right to send it.
        std::function<void(Topic, std::string_view line)> onLine;
        /// Also after an attempt that failed.
        std::function<void(const std::string& why)> onDisconnected;
    };

    virtual ~Transport() = default;

    /// Only while connected. Records and introductions must be compressed.
    virtual void send(Topic kind, std::string_view payload) = 0;
};

/// `farewell` is the status that a broker publishes if the connection dies.
[[nodiscard]] std::unique_ptr<Transport> makeTransport(EventLoop& loop, const Endpoint& endpoint,
                                                       const std::string& gateway, const std::string& farewell,
                                                       Transport::Events events);

} // namespace splitscope
