#pragma once

#include "model/trace.h"
#include "net/event_loop.h"
#include "runtime/link_meter.h"
#include "runtime/tensor_wire.h"

namespace splitscope {

/// Hands a large payload to a connection in parts, each only when the last has left, so that the rest can still be
/// withdrawn. It tells the meter of every byte. Use it on the loop's thread.
class PacedSender {
public:
    /// With `emulatedLink`, a part also waits until that trace would have carried it.
    PacedSender(EventLoop& loop, LinkMeter& meter, std::shared_ptr<const Trace> emulatedLink)
        : loop_(loop), meter_(meter), emulatedLink_(std::move(emulatedLink)) {}

    /// Null when the connection is gone.
    void attach(Channel* channel);
    [[nodiscard]] bool isOpen() const { return channel_ != nullptr; }

    /// Ahead of any parts that are left.
    void sendNow(Message type, std::string_view payload = {});
    /// In place of what is left of the one before. `mbps` is what the link last carried, if that is known.
    void begin(std::uint64_t request, std::shared_ptr<const std::string> payload, double mbps);
    void withdraw();
    [[nodiscard]] std::size_t bytesLeft() const { return left_.size(); }
    /// Call it when the connection has drained.
    void pump();

private:
    [[nodiscard]] std::size_t wireBytesLeft() const;

    EventLoop& loop_;
    LinkMeter& meter_;
    Channel* channel_ = nullptr;

    std::shared_ptr<const std::string> payload_;
    std::string_view left_;
    std::size_t partBytes_ = 1;

    std::shared_ptr<const Trace> emulatedLink_;
    TimeUs traceStart_ = steadyClock();
    /// When the emulated link had carried the last part.
    double carriedMs_ = 0;
    bool isWaiting_ = false;
};

} // namespace splitscope
