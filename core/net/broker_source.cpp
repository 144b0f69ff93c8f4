#include "net/broker_source.h"

#include "net/mqtt_client.h"
#include "net/receiver.h"
#include "net/topics.h"
#include "telemetry/record_encoder.h"
#include "telemetry/store/store.h"

namespace splitscope {
namespace {

/// How many messages may wait for a gateway to tell the time.
constexpr std::size_t kMostHeld = 16;
constexpr double kBytesASecond = 4e6;
constexpr double kBurstBytes = 64e6;
/// What handling even an empty message costs.
constexpr double kBytesAMessage = 500;

/// Sorts a broker's messages for a receiver. The topic says who sent one, since the broker's rules see to that.
class Inbox {
public:
    Inbox(Sink& sink, Receiver::Ask ask) : sink_(sink), receiver_(sink, std::move(ask)) {}

    void take(const MqttClient::Message& message) {
        const auto sender = std::string(message.topic.substr(0, message.topic.rfind('/') + 1));
        const auto kind = static_cast<Topic>(std::ranges::find(kTopicNames, message.topic.substr(sender.size())) -
                                             kTopicNames.begin());
        if (kind == Topic::Status) {
            takeStatus(sender, message);
        } else if (kind == Topic::Commands) {
            DecodedLine line{.text = message.payload};
            const bool isCommand =
                !decoder_.decode(line.text, line.record) && std::holds_alternative<CommandRecord>(line.record.body);
            if (isCommand && !message.retained && isFrom(sender, line.record.gateway)) {
                sink_.acceptRecord(std::move(line.record));
            }
        } else if (const auto held = held_.find(sender); held != held_.end()) {
            held->second.emplace_back(message.payload);
            if (held->second.size() > kMostHeld) {
                release(sender);
            }
        } else {
            takeRecords(sender, message.payload);
        }
    }

private:
    static bool isFrom(const std::string& sender, const std::string& gateway) {
        return topicOf(gateway, Topic::Status) == sender + "status";
    }

    void takeRecords(const std::string& sender, std::string_view payload) {
        // Everything through a broker shares one connection, so no gateway may take more than its part.
        auto& [allowance, last] = allowances_.try_emplace(sender, kBurstBytes, steadyClock()).first->second;
        const TimeUs now = steadyClock();
        allowance = std::min(kBurstBytes, allowance + toSeconds(now - std::exchange(last, now)) * kBytesASecond);
        if (allowance <= 0) {
            receiver_.refuse(
                fmt::format("{}: over the limit of {:.0f} MB a second for a gateway", sender, kBytesASecond / 1e6));
            return;
        }
        std::string permitted;
        const auto permit = [&](const std::string& gateway) {
            return gateway == permitted || (isFrom(sender, gateway) && !(permitted = gateway).empty());
        };
        allowance -= static_cast<double>(receiver_.onRecords(payload, permit)) + kBytesAMessage;
        if (allowances_.size() > 2 * kMaxGateways) {
            allowances_.clear();
        }
    }

    void takeStatus(const std::string& sender, const MqttClient::Message& message) {
        const auto status = decodeStatus(message.payload);
        if (!status || !isFrom(sender, status->gateway)) {
            if (!message.payload.empty()) {
                receiver_.refuse(fmt::format("{} holds no status of that gateway", message.topic));
            }
            return;
        }
        receiver_.onStatus(*status, message.retained);
        if (receiver_.awaitsClock(status->gateway)) {
            held_.try_emplace(sender);
        } else {
            release(sender);
        }
    }

    void release(const std::string& sender) {
        if (const auto held = held_.extract(sender)) {
            for (const auto& payload : held.mapped()) {
                takeRecords(sender, payload);
            }
        }
    }

    Sink& sink_;
    Receiver receiver_;
    RecordDecoder decoder_;
    std::map<std::string, std::vector<std::string>> held_;
    std::map<std::string, std::pair<double, TimeUs>> allowances_;
};

} // namespace

void BrokerSource::run(Sink& sink, const std::stop_token& stop) {
    const auto credentials = endpoint_.loadWatcherCredentials();
    std::optional<MqttClient> client;
    Inbox inbox(sink, [&](const std::string& gateway, const std::string& line) {
        client->publish(topicOf(gateway, Topic::Resend), line, false);
    });
    client.emplace(loop(),
                   MqttClient::Options{.url = endpoint_.url,
                                       .credentials = credentials,
                                       // Statuses first, so that each gateway's comes before its records.
                                       .subscriptions = {topicOfAll(Topic::Status), topicOfAll(Topic::About),
                                                         topicOfAll(Topic::Records), topicOfAll(Topic::Commands)},
                                       .onConnected = [&] { sink.report({SourceState::Live}); },
                                       .onMessage = [&](const MqttClient::Message& message) { inbox.take(message); },
                                       .onDelivered = [] {},
                                       .onDisconnected =
                                           [&](const std::string& why) {
                                               sink.report({SourceState::Reconnecting, why});
                                           }});
    runLoop(stop, credentials.identity, [&](const Record& command) {
        client->publish(topicOf(command.gateway, Topic::Commands), encodeRecord(command), false);
    });
}

} // namespace splitscope
