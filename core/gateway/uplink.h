#pragma once

#include "gateway/spool.h"
#include "net/transport.h"
#include "net/wire.h"
#include "telemetry/introductions.h"

#include <set>

namespace splitscope {

inline constexpr std::uint64_t kDefaultSpoolBytes = std::uint64_t{64} << 20;

struct UplinkOptions {
    Endpoint endpoint;
    std::string gateway;
    std::string boot;
    std::string spoolFolder;
    std::uint64_t spoolBytes = kDefaultSpoolBytes;
    /// The clock that the records' times are on.
    std::function<TimeUs()> clock = wallClock;
    std::function<void(const CommandRecord&)> onCommand;
    /// Hears each new reason for being out of touch, and an empty one when that ends.
    std::function<void(const std::string&)> onProblem;
};

/// Gets one gateway's records out: in batches, in order, through outages, and again for whoever missed some. Use it on
/// the loop's thread, and keep it until the loop has stopped.
class Uplink {
public:
    Uplink(EventLoop& loop, UplinkOptions options);

    /// The record must have its boot and seq.
    void add(const Record& record, std::string_view line);
    /// Keeps it, as add() does a hello or a profile, for every console that starts later.
    void introduce(const Record& record, std::string_view line);
    /// Call it after adding: it makes what was added safe from a crash, and sends what is urgent.
    void commit();
    /// Sends without waiting for the batch to fill.
    void flush();

    [[nodiscard]] const Spool& spool() const { return spool_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// One past the last record of that boot that the spool holds.
    [[nodiscard]] std::uint64_t endOf(const std::string& boot) const;

private:
    void onConnected();
    void onDelivered();
    void onLine(Topic kind, std::string_view line);
    void setProblem(const std::string& why);
    void sendBatches();
    void sendStatus();
    void sendUnspooled(Topic kind, std::string_view lines);

    UplinkOptions options_;
    Spool spool_;
    TimeUs started_ = steadyClock();
    std::uint64_t firstOwnBatch_;
    Introductions introductions_;
    bool introductionsChanged_ = false;
    std::string urgent_;

    bool connected_ = false;
    std::string problem_;
    std::uint64_t nextBatch_ = 0;
    std::set<std::uint64_t> askedAgain_;
    /// For each message on its way, the batch that it is, if this is its first sending.
    std::deque<std::optional<std::uint64_t>> inFlight_;
    std::unique_ptr<Transport> transport_;
};

/// The name in the endpoint's credentials, or else this machine's.
[[nodiscard]] std::string defaultGatewayName(const Endpoint& endpoint);

} // namespace splitscope
