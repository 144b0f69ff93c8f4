#pragma once

#include "net/credentials.h"
#include "telemetry/source.h"

namespace splitscope {

/// Reads from a broker, or from a console, recorder or simulation that listens. It dials again for as long as it runs.
[[nodiscard]] std::unique_ptr<Source> connectTo(const Endpoint& endpoint);

/// Waits for gateways to dial in. Once it listens, its status gives the address.
[[nodiscard]] std::unique_ptr<Source> listenOn(const Endpoint& endpoint);

} // namespace splitscope
