#pragma once

#include "net/url.h"

#include <array>
#include <optional>

struct x509_st;

namespace splitscope {

/// What a certificate allows. Local stands for a plain connection on loopback, which may do anything.
enum class Role : std::uint8_t { Gateway, Watch, Control, Cloud, Broker, Foreign, Local };
inline constexpr std::array kRoleNames{"gateway", "watch", "control", "cloud", "broker"};

struct Identity {
    std::string name;
    Role role = Role::Local;

    /// From the subject's common name and organisational unit.
    [[nodiscard]] static Identity of(const x509_st* certificate);
    /// It sends records under its own name, and may not watch.
    [[nodiscard]] bool reportsItself() const { return role == Role::Gateway || role == Role::Cloud; }
    [[nodiscard]] bool mayControl() const { return role == Role::Control || role == Role::Local; }
};

/// A folder with ca.pem, and either cert.pem and key.pem or, for someone else's broker, a file named login with a user
/// and a password on two lines.
struct Credentials {
    std::string authorityPath;
    std::string certificatePath;
    std::string keyPath;
    Identity identity;
    std::string user;
    std::string password;
};

/// Where to connect or listen, and as whom.
struct Endpoint {
    Url url;
    std::string credentialsFolder;

    /// Empty for a plain connection with no folder. Throws an InputError if what TLS needs is not there, or if others
    /// can read a secret.
    [[nodiscard]] Credentials loadCredentials() const;
    /// The same, but a gateway's are refused.
    [[nodiscard]] Credentials loadWatcherCredentials() const;
};

} // namespace splitscope
