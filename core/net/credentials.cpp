#include "net/credentials.h"

#include "model/error.h"
#include "model/file.h"
#include "model/text.h"
#include "net/openssl.h"

#include <algorithm>
#include <filesystem>

namespace splitscope {
namespace {

namespace fs = std::filesystem;

std::string subjectField(const X509* certificate, int field) {
    const auto* subject = X509_get_subject_name(certificate);
    const auto* entry = X509_NAME_get_entry(subject, X509_NAME_get_index_by_NID(subject, field, -1));
    if (entry == nullptr) {
        return {};
    }
    const auto* value = X509_NAME_ENTRY_get_data(entry);
    return {reinterpret_cast<const char*>(ASN1_STRING_get0_data(value)),
            static_cast<std::size_t>(ASN1_STRING_length(value))};
}

/// Whether the secret is there.
bool checkSecret(const std::string& path) {
    std::error_code absent;
    const auto status = fs::status(path, absent);
    if (!absent && (status.permissions() & fs::perms::others_read) != fs::perms::none) {
        throw InputError("{}: everyone on this machine can read it; run chmod 600 on it", path);
    }
    return !absent;
}

} // namespace

Identity Identity::of(const x509_st* certificate) {
    if (certificate == nullptr) {
        return {.role = Role::Foreign};
    }
    const auto role =
        std::ranges::find(kRoleNames, subjectField(certificate, NID_organizationalUnitName)) - kRoleNames.begin();
    return {subjectField(certificate, NID_commonName), static_cast<Role>(role)};
}

Credentials Endpoint::loadCredentials() const {
    Credentials credentials;
    if (credentialsFolder.empty()) {
        if (url.usesTls()) {
            throw InputError("{} needs a credentials folder; splitctl credentials makes them", url.text());
        }
        return credentials;
    }
    if (const auto path = credentialsFolder + "/login"; url.usesBroker() && checkSecret(path)) {
        const auto login = File::open(path).readAll();
        std::string_view lines = login;
        credentials.user = trimmed(takeLine(lines));
        credentials.password = trimmed(takeLine(lines));
    }
    if (url.usesTls()) {
        credentials.authorityPath = credentialsFolder + "/ca.pem";
        static_cast<void>(readCertificate(credentials.authorityPath));
        if (const auto path = credentialsFolder + "/key.pem"; checkSecret(path) || credentials.user.empty()) {
            credentials.keyPath = File::open(path).path();
            credentials.certificatePath = credentialsFolder + "/cert.pem";
            credentials.identity = Identity::of(readCertificate(credentials.certificatePath).get());
        }
    }
    return credentials;
}

Credentials Endpoint::loadWatcherCredentials() const {
    auto credentials = loadCredentials();
    if (credentials.identity.reportsItself()) {
        throw InputError("{}: these are a {}'s credentials, which may not watch", credentialsFolder,
                         kRoleNames.at(static_cast<std::size_t>(credentials.identity.role)));
    }
    return credentials;
}

} // namespace splitscope
