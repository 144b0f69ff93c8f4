#pragma once

#include "net/audience.h"
#include "net/receiver.h"

namespace splitscope {

/// Listens for gateways that dial in and for others who want to watch them, and passes commands from those who may
/// control. Use it on the loop's thread, and keep it until the loop has stopped.
class Hub final : private Sink {
public:
    /// Takes the commands for gateways that run inside this program.
    using LocalGateways = std::function<void(const Record& command)>;

    /// `sink` gets everything that gateways and controllers send. With `local` gateways, a connection watches from the
    /// start, without having to ask.
    Hub(EventLoop& loop, const Endpoint& endpoint, Sink& sink, LocalGateways local = {});

    [[nodiscard]] const Url& url() const { return url_; }
    [[nodiscard]] Audience& audience() { return audience_; }
    void command(const Record& command);

private:
    class Peer;

    void accept(std::span<DecodedLine> lines) override;
    [[nodiscard]] std::vector<SeqRange> missing(const std::string& gateway, std::span<const SeqRange> sent,
                                                std::size_t recent) override {
        return sink_.missing(gateway, sent, recent);
    }
    void sendTo(const std::string& gateway, const std::string& line);

    Sink& sink_;
    LocalGateways local_;
    Receiver receiver_;
    Audience audience_;
    std::map<std::string, Channel*> gateways_;
    Url url_;
};

} // namespace splitscope
