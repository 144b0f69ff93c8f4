#include "net/http_client.h"

#include "model/error.h"
#include "model/text.h"

#include <curl/curl.h>

namespace splitscope {
namespace {

std::string takeText(char* text) {
    std::string result = text != nullptr ? text : "";
    curl_free(text);
    return result;
}

std::size_t appendBody(char* bytes, std::size_t /*one*/, std::size_t count, void* destination) {
    auto& body = *static_cast<std::string*>(destination);
    if (body.size() + count > kMaxHttpBytes) {
        return 0;
    }
    body.append(bytes, count);
    return count;
}

} // namespace

bool HttpUrl::matches(std::string_view text) {
    const auto end = text.find("://");
    const auto scheme = keyword(text.substr(0, end));
    return end != std::string_view::npos && (scheme == "http" || scheme == "https");
}

HttpUrl HttpUrl::parse(std::string_view text) {
    refuseSecretsIn(text);
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
    const auto error = curl_url_set(url.get(), CURLUPART_URL, std::string(trimmed(text)).c_str(), 0);
    if (error != CURLUE_OK || !matches(text)) {
        throw InputError("\"{}\" is not a valid address; write it as http://127.0.0.1:9400/metrics",
                         text.substr(0, text.find('?')));
    }
    const auto part = [&](CURLUPart which, unsigned flags = 0) {
        char* value = nullptr;
        curl_url_get(url.get(), which, &value, flags);
        return takeText(value);
    };
    const auto port = part(CURLUPART_PORT);
    const auto path = part(CURLUPART_PATH);
    return {.origin = part(CURLUPART_SCHEME) + "://" + part(CURLUPART_HOST) + (port.empty() ? "" : ':' + port),
            .host = part(CURLUPART_HOST) + ':' + part(CURLUPART_PORT, CURLU_DEFAULT_PORT),
            .path = path == "/" ? "" : path,
            .query = part(CURLUPART_QUERY)};
}

std::string percentEncoded(std::string_view text) {
    return takeText(curl_easy_escape(nullptr, std::string(text).c_str(), 0));
}

struct HttpClient::Handles {
    // A transfer that runs in a multi handle can be woken, so a stop need not wait for a silent server.
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy{curl_easy_init(), curl_easy_cleanup};
};

HttpClient::HttpClient(const Credentials& credentials) {
    [[maybe_unused]] static const auto initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    handles_ = std::make_unique<Handles>();
    auto* easy = handles_->easy.get();
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_PROXY, "");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "splitscope/" SPLITSCOPE_VERSION);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, appendBody);
    for (const auto& [option, path] : {std::pair(CURLOPT_CAINFO, credentials.authorityPath),
                                       {CURLOPT_SSLCERT, credentials.certificatePath},
                                       {CURLOPT_SSLKEY, credentials.keyPath}}) {
        if (!path.empty()) {
            curl_easy_setopt(easy, option, path.c_str());
        }
    }
}

HttpClient::~HttpClient() = default;

HttpAnswer HttpClient::get(const std::string& url, TimeUs timeout, const std::stop_token& stop) {
    auto* multi = handles_->multi.get();
    auto* easy = handles_->easy.get();
    HttpAnswer answer;
    curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout / kMillisecond));
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &answer.body);
    curl_multi_add_handle(multi, easy);
    const std::stop_callback wake(stop, [multi] { curl_multi_wakeup(multi); });
    int count = 0;
    while (curl_multi_perform(multi, &count) == CURLM_OK && count > 0 && !stop.stop_requested()) {
        curl_multi_poll(multi, nullptr, 0, 1000, nullptr);
    }
    const auto* done = curl_multi_info_read(multi, &count);
    const auto result = done != nullptr ? done->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &answer.status);
    curl_multi_remove_handle(multi, easy);

    if (result == CURLE_OPERATION_TIMEDOUT) {
        throw InputError("no whole answer came in {:g} s", toSeconds(timeout));
    }
    if (result == CURLE_WRITE_ERROR) {
        throw InputError("the answer is over the limit of {} MiB", kMaxHttpBytes >> 20);
    }
    if (result != CURLE_OK) {
        throw InputError("{}", curl_easy_strerror(result));
    }
    return answer;
}

} // namespace splitscope
