#pragma once

#include "net/credentials.h"
#include "telemetry/time.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace splitscope {

/// An open connection. Use it only on its loop's thread, and not after onClose.
class Channel {
public:
    virtual ~Channel() = default;

    /// As its certificate proved.
    [[nodiscard]] virtual const Identity& peer() const = 0;
    virtual void send(std::string_view bytes) = 0;
    void sendLine(std::string_view line) { send(std::string(line) + '\n'); }
    /// Bytes that the system has yet to take.
    [[nodiscard]] virtual std::size_t queuedBytes() const = 0;
    /// From now on the system takes little more than it can send at once, so that a sender can still change its mind.
    virtual void holdBackUnsent() = 0;
    /// onClose follows, never from within this call.
    virtual void close(std::string why) = 0;
};

/// One end of one connection. It lives until onClose, which comes also when the connection never opened.
class ChannelHandler {
public:
    virtual ~ChannelHandler() = default;

    virtual void onOpen(Channel& channel) = 0;
    virtual void onBytes(std::string_view bytes) = 0;
    /// The system has taken all that was queued.
    virtual void onDrained() {}
    virtual void onClose(const std::string& why) = 0;
};

/// Tells when a socket that a library owns is ready. Each request is answered once, and none after destruction.
class SocketWatch {
public:
    virtual ~SocketWatch() = default;

    virtual void whenReadable(std::function<void()> task) = 0;
    virtual void whenWritable(std::function<void()> task) = 0;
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

    /// With TLS, both ends must show a certificate from the authority, and the server's must name the host.
    void dial(const Url& url, const Credentials& credentials, std::unique_ptr<ChannelHandler> handler);
    /// Returns the address with the port that was bound.
    Url listen(const Url& url, const Credentials& credentials, HandlerFactory makeHandler);
    [[nodiscard]] std::unique_ptr<SocketWatch> watch(int socket);

private:
    struct Io;
    std::unique_ptr<Io> io_;
};

} // namespace splitscope
