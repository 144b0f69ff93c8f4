#pragma once

#include "net/credentials.h"

#include <vector>

namespace splitscope {

struct CredentialsRequest {
    std::string folder;
    /// The names and addresses at which gateways reach the broker, or a console that listens.
    std::vector<std::string> hosts;
    std::vector<Identity> identities;
    std::uint16_t brokerPort = 8883;
};

/// Makes what the folder lacks: a certificate authority, a subfolder for each identity and for the broker, and a
/// Mosquitto configuration. The broker's rules are written anew from the subfolders that are there. Returns the
/// identities that are new.
std::vector<Identity> issueCredentials(const CredentialsRequest& request);

} // namespace splitscope
