#pragma once

#include "net/http_client.h"
#include "telemetry/log_source.h"

namespace splitscope {

struct ScrapeOptions {
    std::string credentialsFolder;
    std::vector<std::string> mappingPaths;
    /// Names the records and their chips in place of the address's host.
    std::string gateway;
    /// Without it, one scrape or one stretch of history is all.
    Follow follow = Follow::Yes;
    TimeUs timeout = 10 * kSecond;
};

/// Scrapes an exporter again and again, or reads a Prometheus server's history and then keeps up with it. A failure
/// leaves a gap, and it tries again. Throws an InputError for a bad address.
[[nodiscard]] std::unique_ptr<Source> scrape(std::string_view address, ScrapeOptions options = {});

} // namespace splitscope
