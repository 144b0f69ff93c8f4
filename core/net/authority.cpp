#include "net/authority.h"

#include "model/text.h"
#include "net/openssl.h"
#include "net/topics.h"

#include <arpa/inet.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <filesystem>
#include <map>
#include <set>

namespace splitscope {
namespace {

namespace fs = std::filesystem;

constexpr long kValidSeconds = 10L * 366 * 86'400;
constexpr std::size_t kLongestName = 64;

struct Signed {
    Certificate certificate;
    PrivateKey key;
};

void check(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("OpenSSL could not make a certificate");
    }
}

/// Signed by `issuer`, or by itself without one.
Signed makeCertificate(const std::string& name, const char* unit,
                       const std::vector<std::pair<int, std::string>>& extensions, const Signed* issuer) {
    Signed made{Certificate(X509_new()), PrivateKey(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"))};
    issuer = issuer != nullptr ? issuer : &made;
    auto* certificate = made.certificate.get();
    std::uint64_t serial = 0;
    check(made.key && RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1);
    X509_set_version(certificate, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial);
    // Boards without a battery start in 1970, and must still be able to connect.
    ASN1_TIME_set(X509_getm_notBefore(certificate), 0);
    X509_gmtime_adj(X509_getm_notAfter(certificate), kValidSeconds);
    X509_set_pubkey(certificate, made.key.get());
    for (const auto& [field, value] : {std::pair(NID_organizationalUnitName, unit), {NID_commonName, name.c_str()}}) {
        check(X509_NAME_add_entry_by_NID(X509_get_subject_name(certificate), field, MBSTRING_UTF8,
                                         reinterpret_cast<const unsigned char*>(value), -1, -1, 0) == 1);
    }
    X509_set_issuer_name(certificate, X509_get_subject_name(issuer->certificate.get()));
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer->certificate.get(), certificate, nullptr, nullptr, 0);
    for (const auto& [field, value] : extensions) {
        const std::unique_ptr<X509_EXTENSION, FreedBy<X509_EXTENSION_free>> extension(
            X509V3_EXT_conf_nid(nullptr, &context, field, value.c_str()));
        check(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
    }
    check(X509_sign(certificate, issuer->key.get(), EVP_sha256()) > 0);
    return made;
}

template <typename Write>
void savePem(const fs::path& path, const Write& write) {
    const Bio output(BIO_new(BIO_s_mem()));
    check(write(output.get()) == 1);
    char* text = nullptr;
    const auto size = BIO_get_mem_data(output.get(), &text);
    File::replace(path, {text, static_cast<std::size_t>(size)});
}

void save(const fs::path& path, const Certificate& certificate) {
    savePem(path, [&](BIO* output) { return PEM_write_bio_X509(output, certificate.get()); });
}

void save(const fs::path& path, const PrivateKey& key) {
    savePem(path, [&](BIO* output) {
        return PEM_write_bio_PrivateKey(output, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    });
}

Signed openAuthority(const fs::path& folder) {
    if (fs::exists(folder / "ca.pem")) {
        return {readCertificate(folder / "ca.pem"),
                readPem<PrivateKey>(folder / "ca-key.pem", PEM_read_bio_PrivateKey, "a key")};
    }
    auto authority = makeCertificate("Splitscope " + randomId(), "authority",
                                     {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
                                      {NID_key_usage, "critical,keyCertSign"},
                                      {NID_subject_key_identifier, "hash"}},
                                     nullptr);
    save(folder / "ca-key.pem", authority.key);
    save(folder / "ca.pem", authority.certificate);
    return authority;
}

std::string alternativeNames(const std::vector<std::string>& hosts) {
    std::string names = "DNS:localhost,IP:127.0.0.1,IP:::1";
    for (const auto& host : hosts) {
        in6_addr address{};
        const bool isAddress =
            inet_pton(AF_INET, host.c_str(), &address) == 1 || inet_pton(AF_INET6, host.c_str(), &address) == 1;
        if (!isAddress && (host.empty() || host.find_first_of(",:/ ") != std::string::npos)) {
            throw InputError("\"{}\" is not a host's name or address", host);
        }
        names += (isAddress ? ",IP:" : ",DNS:") + host;
    }
    return names;
}

void issue(const fs::path& folder, const Identity& identity, const std::string& hosts, const Signed& authority) {
    // A gateway's certificate cannot serve, so a stolen one cannot pose as the console to the others.
    std::vector<std::pair<int, std::string>> extensions{
        {NID_basic_constraints, "critical,CA:FALSE"},
        {NID_authority_key_identifier, "keyid"},
        {NID_ext_key_usage, identity.role == Role::Gateway ? "clientAuth" : "clientAuth,serverAuth"}};
    if (identity.role != Role::Gateway) {
        extensions.emplace_back(NID_subject_alt_name, hosts);
    }
    const auto made =
        makeCertificate(identity.name, kRoleNames.at(static_cast<std::size_t>(identity.role)), extensions, &authority);
    fs::create_directory(folder);
    save(folder / "ca.pem", authority.certificate);
    save(folder / "key.pem", made.key);
    save(folder / "cert.pem", made.certificate);
}

std::string rulesFor(const Identity& identity) {
    auto rules = fmt::format("\nuser {}\n", identity.name);
    const auto allow = [&](const char* access, const std::string& topic) {
        rules += fmt::format("topic {} {}\n", access, topic);
    };
    const bool isGateway = identity.reportsItself();
    const auto topic = [&](Topic kind) { return isGateway ? topicOf(identity.name, kind) : topicOfAll(kind); };
    for (const auto kind : {Topic::Records, Topic::About, Topic::Status}) {
        allow(isGateway ? "write" : "read", topic(kind));
    }
    allow(isGateway ? "read" : "write", topic(Topic::Resend));
    allow(identity.role == Role::Control ? "readwrite" : "read", topic(Topic::Commands));
    return rules;
}

void writeBrokerFiles(const fs::path& folder, const CredentialsRequest& request) {
    std::string rules = "# Written by splitctl credentials, from the folders beside this one.\n";
    for (const auto& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        const auto identity =
            fs::exists(path / "cert.pem") ? Identity::of(readCertificate(path / "cert.pem").get()) : Identity();
        rules += identity.role < Role::Broker ? rulesFor(identity) : "";
    }
    const auto broker = fs::absolute(folder / "broker").lexically_normal();
    File::replace(broker / "acl", rules);
    if (!fs::exists(broker / "mosquitto.conf")) {
        File::replace(
            broker / "mosquitto.conf",
            fmt::format(
                "listener {1}{2}\ncafile {0}/ca.pem\ncertfile {0}/cert.pem\nkeyfile {0}/key.pem\nacl_file {0}/acl\n"
                "require_certificate true\nuse_identity_as_username true\nallow_anonymous false\n"
                "max_packet_size 17000000\nmax_inflight_messages 500\nmax_queued_messages 20000\n",
                broker.string(), request.brokerPort, request.hosts.empty() ? " 127.0.0.1" : ""));
    }
}

} // namespace

std::vector<Identity> issueCredentials(const CredentialsRequest& request) {
    const fs::path folder = request.folder;
    const auto hosts = alternativeNames(request.hosts);
    auto identities = request.identities;
    identities.push_back({"broker", Role::Broker});
    std::map<std::string, Role> roles;
    for (const auto& [name, role] : identities) {
        if (name.empty() || name.size() > kLongestName || printable(name) != name || trimmed(name) != name) {
            throw InputError("\"{}\" cannot be a name: it needs 1 to {} bytes, without control characters", name,
                             kLongestName);
        }
        const auto certificate = folder / escapedName(name) / "cert.pem";
        const auto held = fs::exists(certificate) ? Identity::of(readCertificate(certificate).get()).role : role;
        if (roles.emplace(name, held).first->second != role) {
            throw InputError("\"{}\" already has another role; each needs a name of its own", name);
        }
    }
    try {
        fs::create_directories(folder);
        const auto authority = openAuthority(folder);
        std::vector<Identity> issued;
        for (const auto& identity : identities) {
            if (const auto own = folder / escapedName(identity.name); !fs::exists(own / "cert.pem")) {
                issue(own, identity, hosts, authority);
                issued.push_back(identity);
            }
        }
        writeBrokerFiles(folder, request);
        return issued;
    } catch (const fs::filesystem_error& error) {
        throw InputError("{}: {}", error.path1().string(), error.code().message());
    }
}

} // namespace splitscope
