#include "net/hub.h"

#include "telemetry/compression.h"
#include "telemetry/record_encoder.h"

namespace splitscope {

class Hub::Peer final : public ChannelHandler {
public:
    explicit Peer(Hub& hub)
        : hub_(hub), permit_([this](const std::string& gateway) {
              const auto& peer = channel_->peer();
              return peer.role == Role::Local || (peer.reportsItself() && peer.name == gateway);
          }) {}

    void onOpen(Channel& channel) override {
        channel_ = &channel;
        const auto role = channel.peer().role;
        if (role == Role::Watch || role == Role::Control || (role == Role::Local && hub_.local_)) {
            watch();
        }
    }

    void onBytes(std::string_view bytes) override {
        try {
            messages_.feed(bytes, [this](std::string_view message) { onMessage(message); });
            flushLines();
        } catch (const InputError& error) {
            flushLines();
            hub_.receiver_.refuse(error.what());
            messages_ = {};
            channel_->close(error.what());
        }
    }

    void onClose(const std::string& why) override {
        if (channel_ == nullptr) {
            hub_.receiver_.refuse("a connection was turned away: " + why);
            return;
        }
        // A torn frame will be sent again; a last line without its end will not.
        if (!watching_ && !isCompressed(messages_.unfinished())) {
            hub_.receiver_.onRecords(messages_.unfinished(), permit_);
        }
        hub_.audience_.leave(*channel_);
        if (const auto own = hub_.gateways_.find(gateway_); own != hub_.gateways_.end() && own->second == channel_) {
            hub_.gateways_.erase(own);
            hub_.receiver_.onGone(gateway_);
        }
    }

private:
    void watch() {
        if (!std::exchange(watching_, true)) {
            hub_.audience_.join(*channel_);
        }
    }

    void onMessage(std::string_view message) {
        if (message == kWatchLine) {
            if (channel_->peer().role == Role::Local) {
                watch();
            }
        } else if (watching_) {
            onCommand(message);
        } else if (isCompressed(message)) {
            flushLines();
            hub_.receiver_.onRecords(message, permit_);
            channel_->sendLine(kReceivedLine);
        } else if (const auto status = decodeStatus(message)) {
            onStatus(*status);
        } else {
            lines_.append(message).push_back('\n');
        }
    }

    void onStatus(const GatewayStatus& status) {
        if (!permit_(status.gateway)) {
            throw InputError("\"{}\" may not speak for \"{}\"", channel_->peer().name, status.gateway);
        }
        if (!gateway_.empty() && gateway_ != status.gateway) {
            throw InputError("a connection carries the status of one gateway");
        }
        flushLines();
        gateway_ = status.gateway;
        hub_.gateways_[gateway_] = channel_;
        hub_.receiver_.onStatus(status, false);
    }

    void onCommand(std::string_view line) {
        Record record;
        if (RecordDecoder().decode(line, record) || !std::holds_alternative<CommandRecord>(record.body)) {
            throw InputError("a watcher may send only commands");
        }
        if (!channel_->peer().mayControl()) {
            throw InputError("\"{}\" may watch, but not control", channel_->peer().name);
        }
        hub_.sink_.acceptRecord(record);
        hub_.command(record);
    }

    /// Plain lines are decoded together, which is much faster than one at a time.
    void flushLines() {
        if (!lines_.empty()) {
            hub_.receiver_.onRecords(lines_, permit_);
            lines_.clear();
        }
    }

    Hub& hub_;
    Receiver::Permit permit_;
    Channel* channel_ = nullptr;
    MessageSplitter messages_;
    std::string lines_;
    std::string gateway_;
    bool watching_ = false;
};

Hub::Hub(EventLoop& loop, const Endpoint& endpoint, Sink& sink, LocalGateways local)
    : sink_(sink), local_(std::move(local)),
      receiver_(*this, [this](const std::string& gateway, const std::string& line) { sendTo(gateway, line); }),
      url_(loop.listen(endpoint.url, endpoint.loadWatcherCredentials(),
                       [this] { return std::make_unique<Peer>(*this); })) {}

void Hub::command(const Record& command) {
    const auto line = encodeRecord(command);
    audience_.publish(command, line);
    sendTo(command.gateway, line);
    if (local_) {
        local_(command);
    }
}

void Hub::accept(std::span<DecodedLine> lines) {
    for (const auto& line : lines) {
        if (!line.fault) {
            audience_.publish(line.record, line.text);
        }
    }
    sink_.accept(lines);
}

void Hub::sendTo(const std::string& gateway, const std::string& line) {
    if (const auto found = gateways_.find(gateway); found != gateways_.end()) {
        found->second->sendLine(line);
    }
}

} // namespace splitscope
