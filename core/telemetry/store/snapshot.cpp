#include "telemetry/store/snapshot.h"

namespace splitscope {

const HelloRecord& GatewayData::hello() const {
    static const HelloRecord none;
    return hellos.size() > 0 ? *hellos[hellos.size() - 1].value : none;
}

std::string StreamId::label() const {
    return stream == kMainStream ? gateway : gateway + " / " + stream;
}

StreamView Snapshot::find(const StreamId& id) const {
    static const GatewayData noGateway;
    static const StreamData noStream;
    const auto found = std::ranges::find_if(gateways, [&](const auto& gateway) { return gateway->name == id.gateway; });
    const auto& gateway = found == gateways.end() ? noGateway : **found;
    const auto stream = gateway.streams.find(id.stream);
    return {&gateway, stream == gateway.streams.end() ? &noStream : &stream->second};
}

} // namespace splitscope
