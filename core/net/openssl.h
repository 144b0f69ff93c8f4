#pragma once

#include "model/error.h"
#include "model/file.h"

#include <openssl/pem.h>
#include <openssl/x509.h>

#include <memory>

namespace splitscope {

template <auto Free>
struct FreedBy {
    template <typename Object>
    void operator()(Object* object) const {
        Free(object);
    }
};

using Certificate = std::unique_ptr<X509, FreedBy<X509_free>>;
using PrivateKey = std::unique_ptr<EVP_PKEY, FreedBy<EVP_PKEY_free>>;
using Bio = std::unique_ptr<BIO, FreedBy<BIO_free>>;

template <typename Owner, typename Read>
[[nodiscard]] Owner readPem(const std::string& path, const Read& read, const char* what) {
    const auto text = File::open(path).readAll();
    const Bio input(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
    Owner object(read(input.get(), nullptr, nullptr, nullptr));
    if (!object) {
        throw InputError("{}: this is not {} in PEM form", path, what);
    }
    return object;
}

[[nodiscard]] inline Certificate readCertificate(const std::string& path) {
    return readPem<Certificate>(path, PEM_read_bio_X509, "a certificate");
}

} // namespace splitscope
