#pragma once

#include "net/wire.h"
#include "telemetry/intake.h"

#include <unordered_map>

namespace splitscope {

/// Takes in what gateways send, directly or through a broker. It holds each to its own name, asks again for what is
/// missing, and writes down who is there and how wrong its clock is.
class Receiver final : private Sink {
public:
    using Ask = std::function<void(const std::string& gateway, const std::string& line)>;
    /// Whether a message may speak for that gateway.
    using Permit = std::function<bool(const std::string& gateway)>;

    Receiver(Sink& sink, Ask ask) : sink_(sink), ask_(std::move(ask)), intake_(*this) {}

    /// Lines of records, plain or compressed. Returns their size unpacked.
    std::size_t onRecords(std::string_view payload, const Permit& permit);
    /// A `stale` one was kept by a broker, so it tells nothing about the gateway's clock.
    void onStatus(const GatewayStatus& status, bool stale);
    /// Its connection has ended.
    void onGone(const std::string& gateway);
    void refuse(std::string why);

    /// Whether the gateway is there but has yet to tell the time, so that its records cannot be placed.
    [[nodiscard]] bool awaitsClock(const std::string& gateway) const;

private:
    struct Gateway {
        std::optional<PresenceRecord> presence;
        bool sendsStatus = false;
        bool awaitsClock = false;
        /// A skew that has been measured but not yet believed, and since when.
        TimeUs suspectedSkew = 0;
        TimeUs suspectedSince = 0;
    };

    /// Null if it would be one too many.
    [[nodiscard]] Gateway* find(const std::string& name);
    void accept(std::span<DecodedLine> lines) override;
    [[nodiscard]] static TimeUs believedSkew(Gateway& gateway, TimeUs measured);
    void announce(const std::string& name, Gateway& gateway, const PresenceRecord& presence);

    Sink& sink_;
    Ask ask_;
    Intake intake_;
    const Permit* permit_ = nullptr;
    TimeUs started_ = steadyClock();
    std::unordered_map<std::string, Gateway> gateways_;
};

} // namespace splitscope
