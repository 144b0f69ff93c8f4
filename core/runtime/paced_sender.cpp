#include "runtime/paced_sender.h"

#include <utility>

namespace splitscope {
namespace {

/// With TLS and the message's head, it fills one packet.
constexpr double kFewestPartBytes = 1400;
/// TLS delivers a part only when it is whole, so short ones keep the acknowledgements coming.
constexpr double kPartMs = 2;
constexpr double kFewestParts = 16;
constexpr double kLongestWaitMs = 20;

} // namespace

void PacedSender::attach(Channel* channel) {
    channel_ = channel;
    left_ = {};
    if (channel != nullptr) {
        channel->holdBackUnsent();
    }
}

void PacedSender::sendNow(Message type, std::string_view payload) {
    meter_.onQueued(steadyClock(), kMessageHeadBytes + payload.size());
    channel_->send(framed(type, payload));
}

void PacedSender::begin(std::uint64_t request, std::shared_ptr<const std::string> payload, double mbps) {
    withdraw();
    sendNow(Message::Begin, packPair({request, payload->size()}));
    payload_ = std::move(payload);
    left_ = *payload_;
    const double bytes =
        std::fmin(mbps * kBytesPerMsPerMbps * kPartMs, static_cast<double>(left_.size()) / kFewestParts);
    partBytes_ = static_cast<std::size_t>(std::clamp<double>(bytes, kFewestPartBytes, kMostPartBytes));
    carriedMs_ = toMs(steadyClock() - traceStart_);
    meter_.onQueued(steadyClock(), wireBytesLeft());
    pump();
}

void PacedSender::withdraw() {
    meter_.onWithdrawn(wireBytesLeft());
    left_ = {};
}

void PacedSender::pump() {
    if (left_.empty() || channel_->queuedBytes() > 0) {
        return;
    }
    const auto part = left_.substr(0, partBytes_);
    if (emulatedLink_) {
        const double dueMs = emulatedLink_->uploadEndMs(carriedMs_, static_cast<double>(part.size()));
        if (const double waitMs = dueMs - toMs(steadyClock() - traceStart_); waitMs > 0) {
            if (!std::exchange(isWaiting_, true)) {
                loop_.after(fromMs(std::min(waitMs, kLongestWaitMs)), [this] {
                    isWaiting_ = false;
                    pump();
                });
            }
            return;
        }
        carriedMs_ = dueMs;
    }
    left_.remove_prefix(part.size());
    channel_->send(framed(Message::Part, part));
}

std::size_t PacedSender::wireBytesLeft() const {
    return left_.size() + (left_.size() + partBytes_ - 1) / partBytes_ * kMessageHeadBytes;
}

} // namespace splitscope
