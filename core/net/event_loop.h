#pragma once

#include "net/url.h"
#include "telemetry/time.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace splitscope {

/// An open connection. Use it only on its loop's thread, and not after onClose.
class Channel {
public:
    virtual ~Channel() = default;

    virtual void send(std::string_view bytes) = 0;
    /// Bytes that the system has yet to take.
    [[nodiscard]] virtual std::size_t queuedBytes() const = 0;
    /// onClose follows, never from within this call.
    virtual void close(std::string why) = 0;
};

/// One end of one connection. It lives until onClose, which comes also when the connection never opened.
class ChannelHandler {
public:
    virtual ~ChannelHandler() = default;

    virtual void onOpen(Channel& channel) = 0;
    virtual void onBytes(std::string_view bytes) = 0;
    virtual void onClose(const std::string& why) = 0;
};

/// Sockets and timers on one thread. It keeps Asio's headers out of everything else.
class EventLoop {
public:
    using HandlerFactory = std::function<std::unique_ptr<ChannelHandler>()>;

    EventLoop();
    ~EventLoop();

    /// Until stop() or `stop`. An exception from a handler or a task ends it and passes on.
    void run(const std::stop_token& stop);
    /// Safe from any thread.
    void stop();
    /// Safe from any thread.
    void post(std::function<void()> task);
    void after(TimeUs delay, std::function<void()> task);
    /// Until the loop ends; the first call comes at once.
    void every(TimeUs period, const std::function<void()>& task);

    void dial(const Url& url, std::unique_ptr<ChannelHandler> handler);
    /// Returns the address with the port that was bound. Anything but loopback is refused.
    Url listen(const Url& url, HandlerFactory makeHandler);

private:
    struct Io;
    std::unique_ptr<Io> io_;
};

} // namespace splitscope
