#pragma once

#include "gateway/gateway.h"
#include "gateway/uplink.h"

#include <thread>

namespace splitscope {

struct ReporterOptions {
    Endpoint endpoint;
    /// Default: the name in the credentials, or else the host's.
    std::string name;
    /// For the spool and the commands. Default: the name, under the user's state folder.
    std::string stateFolder;
    std::uint64_t spoolBytes = kDefaultSpoolBytes;
};

/// An uplink on a thread of its own, which says on standard error when it is out of touch.
class Reporter {
public:
    Reporter(const ReporterOptions& options, std::function<void(const CommandRecord&)> onCommand = {});
    /// Waits up to two seconds to deliver what is left, which otherwise stays in the spool.
    ~Reporter() { stop(); }

    [[nodiscard]] const UplinkOptions& identity() const { return identity_; }
    /// Before start(), or on its thread.
    void add(const Record& record);
    /// `collect` is called on the thread every 20 ms.
    void start(std::function<void()> collect);
    void stop();

private:
    void run();

    UplinkOptions identity_;
    EventLoop loop_;
    Uplink uplink_;
    std::atomic<TimeUs> closeBy_ = 0;
    std::thread thread_;
};

/// A Gateway that reports over the network and obeys what comes back.
class LiveGateway {
public:
    /// The configuration's name, boot and journal come from `options`. `onChange` hears of the state at once, and
    /// after each command on the reporting thread.
    LiveGateway(GatewayConfig config, const ReporterOptions& options,
                const std::function<void(const ControlState&)>& onChange = {});
    ~LiveGateway() { reporter_.stop(); }

    [[nodiscard]] Gateway* operator->() { return &gateway_; }

private:
    Reporter reporter_;
    Gateway gateway_;
};

} // namespace splitscope
