#pragma once

#include "net/backoff.h"
#include "net/event_loop.h"

namespace splitscope {

/// Keeps one direct connection up. Keep it until the loop has stopped.
class Redialer {
public:
    struct Events {
        std::function<void(Channel&)> onOpen;
        std::function<void(std::string_view)> onBytes;
        /// Also after an attempt that failed.
        std::function<void(const std::string& why)> onClose;
        std::function<void()> onDrained = [] {};
    };

    Redialer(EventLoop& loop, Url url, Credentials credentials, Events events);

    /// Null while there is no connection.
    [[nodiscard]] Channel* channel() const { return channel_; }

private:
    class Handler;
    void dial();

    EventLoop& loop_;
    Url url_;
    Credentials credentials_;
    Events events_;
    Backoff backoff_;
    Channel* channel_ = nullptr;
};

} // namespace splitscope
