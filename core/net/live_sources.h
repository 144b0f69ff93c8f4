#pragma once

#include "net/credentials.h"
#include "telemetry/source.h"

namespace splitscope {

/// Reads from a broker, or from a console, recorder or simulation that listens. It dials again for as long as it runs.
[[nodiscard]] std::unique_ptr<Source> connectTo(const Endpoint& endpoint);

/// The same for an address as a person typed it, which may also be an exporter's or a Prometheus server's.
[[nodiscard]] std::unique_ptr<Source> connectToAddress(std::string_view address, const std::string& credentialsFolder,
                                                       const std::vector<std::string>& mappingPaths);

/// Waits for gateways to dial in. Once it listens, its status gives the address.
[[nodiscard]] std::unique_ptr<Source> listenOn(const Endpoint& endpoint);

} // namespace splitscope
