#include "net/receiver.h"

#include "telemetry/compression.h"
#include "telemetry/store/store.h"

namespace splitscope {
namespace {

/// Smaller differences may be the network's delay.
constexpr TimeUs kSkewTolerance = 3 * kSecond;
constexpr TimeUs kSteadyFor = 9 * kSecond;
/// A gateway that started this shortly before the receiver is fetched from its start.
constexpr TimeUs kRecentStart = kMinute;

} // namespace

std::size_t Receiver::onRecords(std::string_view payload, const Permit& permit) {
    std::string plain;
    try {
        if (isCompressed(payload)) {
            plain = decompress(payload, kMaxLineBytes);
            payload = plain;
        }
    } catch (const InputError& error) {
        refuse(error.what());
        return payload.size();
    }
    permit_ = &permit;
    intake_.feed(payload);
    intake_.close();
    return payload.size();
}

void Receiver::onStatus(const GatewayStatus& status, bool stale) {
    auto* known = status.gateway.size() <= kMaxNameBytes && !status.gateway.empty() ? find(status.gateway) : nullptr;
    if (known == nullptr) {
        refuse(fmt::format("a status has a bad name, or is over the limit of {} gateways", kMaxGateways));
        return;
    }
    auto& gateway = *known;
    const bool isSameStart = gateway.presence && gateway.presence->forBoot == status.boot;
    const bool wasOnline = gateway.presence && gateway.presence->online;
    gateway.sendsStatus = true;
    if (!status.online) {
        // A broker can notice that a connection is dead after the gateway has restarted.
        if (isSameStart || !wasOnline || stale) {
            gateway.awaitsClock = false;
            announce(status.gateway, gateway, {false, gateway.presence ? gateway.presence->skew : 0, status.boot});
        }
        return;
    }
    gateway.awaitsClock = stale && !isSameStart;
    if (!stale) {
        const TimeUs measured = status.time - wallClock();
        const TimeUs first = std::abs(measured) > kSkewTolerance ? measured : 0;
        announce(status.gateway, gateway, {true, isSameStart ? believedSkew(gateway, measured) : first, status.boot});
    }
    const bool isRecent = !stale && status.uptime < steadyClock() - started_ + kRecentStart;
    if (const ResendRequest request{sink_.missing(status.gateway, status.sent, isRecent ? status.ownRanges : 0), stale};
        stale || !request.ranges.empty()) {
        ask_(status.gateway, encode(request));
    }
}

void Receiver::onGone(const std::string& gateway) {
    if (const auto* known = find(gateway); known != nullptr && known->presence) {
        onStatus({gateway, known->presence->forBoot, false}, false);
    }
}

Receiver::Gateway* Receiver::find(const std::string& name) {
    const auto found = gateways_.size() < kMaxGateways ? gateways_.try_emplace(name).first : gateways_.find(name);
    return found != gateways_.end() ? &found->second : nullptr;
}

void Receiver::refuse(std::string why) {
    DecodedLine line{.fault = std::move(why)};
    sink_.accept({&line, 1});
}

bool Receiver::awaitsClock(const std::string& gateway) const {
    const auto found = gateways_.find(gateway);
    return found != gateways_.end() && found->second.awaitsClock;
}

void Receiver::accept(std::span<DecodedLine> lines) {
    const TimeUs now = wallClock();
    const Record* clockRead = nullptr;
    for (auto& line : lines) {
        const auto& record = line.record;
        if (line.fault) {
            continue;
        }
        if (!record.isFromGateway() || !(*permit_)(record.gateway)) {
            line.fault = record.isFromGateway() ? fmt::format("the sender may not speak for \"{}\"", record.gateway)
                                                : "only a receiver or a person writes records of this type";
            line.text = {};
            continue;
        }
        // A sender of bare records tells the time only through them.
        const bool tellsNoMore = clockRead != nullptr && clockRead->gateway == record.gateway &&
                                 std::abs(record.time - clockRead->time) < kSkewTolerance / 4;
        if (record.isIntroduction() || tellsNoMore) {
            continue;
        }
        clockRead = &record;
        if (auto* gateway = find(record.gateway); gateway != nullptr && !gateway->sendsStatus) {
            const TimeUs measured = record.time - now;
            if (!gateway->presence || std::abs(measured - gateway->presence->skew) > kSkewTolerance) {
                announce(record.gateway, *gateway, {true, believedSkew(*gateway, measured)});
            }
        }
    }
    sink_.accept(lines);
}

/// Nothing arrives early, so a clock that is further ahead is believed at once. One that seems further behind may
/// only be delayed, until it has stayed equally far behind for a while.
TimeUs Receiver::believedSkew(Gateway& gateway, TimeUs measured) {
    const TimeUs known = gateway.presence ? gateway.presence->skew : 0;
    const TimeUs now = steadyClock();
    if (std::abs(measured - gateway.suspectedSkew) > kSkewTolerance / 2) {
        gateway.suspectedSkew = measured;
        gateway.suspectedSince = now;
    }
    const bool isSteady = now - gateway.suspectedSince >= kSteadyFor;
    if (measured > known + kSkewTolerance || (measured < known - kSkewTolerance && isSteady)) {
        return std::abs(measured) > kSkewTolerance ? measured : 0;
    }
    return known;
}

void Receiver::announce(const std::string& name, Gateway& gateway, const PresenceRecord& presence) {
    if (std::exchange(gateway.presence, presence) != presence) {
        sink_.acceptRecord({wallClock(), name, presence});
    }
}

} // namespace splitscope
