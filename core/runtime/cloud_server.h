#pragma once

#include "gateway/reporter.h"
#include "runtime/network.h"

namespace splitscope {

struct CloudOptions {
    Endpoint listen;
    std::size_t workers = 2;
    /// Where the workers' utilisation goes. Its name is the chip's.
    ReporterOptions report;
    /// One line at a time, from any thread.
    std::function<void(const std::string&)> say;
};

/// Finishes frames for any number of gateways, on threads of its own. The network must outlive it.
class CloudServer {
public:
    CloudServer(const Network& network, CloudOptions options);
    ~CloudServer();

    /// With the port that was bound.
    [[nodiscard]] const Url& url() const;
    [[nodiscard]] std::uint64_t framesServed() const;

private:
    class Peer;
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace splitscope
