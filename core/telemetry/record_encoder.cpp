#include "telemetry/record_encoder.h"

#include "model/profile_json.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace splitscope {
namespace {

using Json = nlohmann::ordered_json;

class Encoder {
public:
    explicit Encoder(const Record& record) : record_(record) {
        std::visit([this](const auto& body) { write(body); }, record.body);
    }

    [[nodiscard]] std::string line() {
        line_[0] = '{';
        line_.push_back('}');
        return fmt::to_string(line_);
    }

private:
    /// Numbers and plain names go straight in, which is five times faster than building a document.
    template <typename Value>
    void add(std::string_view key, const Value& value) {
        fmt::format_to(fmt::appender(line_), FMT_COMPILE(",\"{}\":"), key);
        if constexpr (std::is_arithmetic_v<Value>) {
            fmt::format_to(fmt::appender(line_), FMT_COMPILE("{}"), value);
            return;
        } else if constexpr (std::is_convertible_v<Value, std::string_view> && !std::is_same_v<Value, Json>) {
            if (const std::string_view text = value;
                std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
                fmt::format_to(fmt::appender(line_), FMT_COMPILE("\"{}\""), text);
                return;
            }
        }
        line_.append(Json(value).dump(-1, ' ', false, Json::error_handler_t::replace));
    }

    void number(const char* key, double value) {
        if (std::isfinite(value)) {
            add(key, value);
        }
    }

    void text(std::string_view key, const std::string& value) {
        if (!value.empty()) {
            add(key, value);
        }
    }

    void begin(const char* type) {
        add("type", type);
        add("t", toSeconds(record_.time));
        add("gateway", record_.gateway);
        text("boot", record_.boot);
        if (record_.seq) {
            add("seq", *record_.seq);
        }
        if (record_.stream != kMainStream) {
            add("stream", record_.stream);
        }
    }

    void write(const UnknownRecord& /*unknown*/) { begin("unknown"); }

    void split(const std::string& key, std::optional<std::size_t> value) {
        if (value) {
            add(key, value == kEdgeOnly ? Json("edge") : Json(*value));
        }
    }

    void codec(Codec value) {
        if (value != Codec::Raw) {
            add("codec", codecName(value));
        }
    }

    void steering(const std::string& prefix, const Steering& value) {
        text(prefix + "policy", value.policy);
        if (!value.settings.empty()) {
            add(prefix + "settings", value.settings);
        }
        split(prefix + "pin", value.pin);
    }

    void write(const PresenceRecord& presence) {
        begin("presence");
        add("online", presence.online);
        number("skew_s", toSeconds(presence.skew));
        text("for_boot", presence.forBoot);
    }

    void write(const HelloRecord& hello) {
        begin("hello");
        add("version", kRecordVersion);
        add("simulated", hello.simulated);
        steering("", hello.steering);
        text("engine", hello.classic ? "classic" : "");
        if (hello.untimed) {
            add("untimed", true);
        }
        add("controllable", hello.controllable);
        text("undo_id", hello.undoId);
        text("undo_text", hello.undoText);
        steering("undo_", hello.afterUndo);
    }

    void write(const EventRecord& event) {
        begin("event");
        add("level", event.isError ? "error" : "warning");
        add("text", event.text);
        add("count", event.count);
        split("split", event.split);
    }

    void write(const CommandRecord& command) {
        begin("command");
        add("id", command.id);
        add("action", kActionNames.at(static_cast<std::size_t>(command.action)));
        add("expires", toSeconds(command.expires));
        steering("", command.steering);
        text("undoes", command.undoes);
        if (command.profile) {
            add("profile", Json::parse(profileToJson(*command.profile)));
        }
    }

    void write(const AlertRecord& response) {
        begin("alert");
        add("kind", kAlertKindNames.at(static_cast<std::size_t>(response.kind)));
        text("subject", response.subject);
        number("silenced_until", response.silencedUntil ? toSeconds(*response.silencedUntil) : kMissing);
    }

    void write(const NoteRecord& note) {
        begin("note");
        add("text", note.text);
    }

    void write(const AckRecord& ack) {
        begin("ack");
        add("id", ack.id);
        text("command", ack.command);
        text("error", ack.error);
    }

    void write(const ProfileRecord& profile) {
        begin("profile");
        add("profile", Json::parse(profileToJson(*profile.profile)));
    }

    void write(const LinkRecord& link) {
        begin("link");
        number("raw_mbps", link.rawMbps);
        number("filtered_mbps", link.filteredMbps);
        number("rtt_ms", link.rttMs);
        text("method", link.method);
        number("traffic_mbps", link.trafficMbps);
        number("ceiling_mbps", link.ceilingMbps);
    }

    void write(const FrameRecord& frame) {
        begin("frame");
        number("split", frame.split);
        number("edge_ms", frame.edgeMs);
        number("transfer_ms", frame.transferMs);
        number("cloud_ms", frame.cloudMs);
        number("total_ms", frame.totalMs);
        number("bytes", frame.bytes);
        if (frame.outcome != Outcome::Ok) {
            add("outcome", kOutcomeNames.at(static_cast<std::size_t>(frame.outcome)));
        }
        text("chip", frame.chip);
        text("instance", frame.instance);
        codec(frame.codec);
        if (frame.acrossBranches) {
            add("across_branches", true);
        }
    }

    void write(const LayersRecord& layers) {
        begin("layers");
        add("edge_ms", layers.edgeMs);
        add("cloud_ms", layers.cloudMs);
    }

    void write(const MigrationRecord& migration) {
        begin("migration");
        split("from", migration.from);
        split("to", migration.to);
        text("reason", migration.reason);
        number("before_ms", migration.beforeMs);
        number("after_ms", migration.afterMs);
        codec(migration.codec);
        if (!migration.edgeLayers.empty()) {
            add("edge_layers", migration.edgeLayers);
        }
    }

    void write(const ChipRecord& chip) {
        begin("chip");
        add("chip", chip.chip);
        add("instance", chip.instance);
        number("utilization_percent", chip.utilizationPercent);
        number("wait_us", chip.waitUs);
        number("predicted_tasks", chip.predictedTasks);
        number("executed_tasks", chip.executedTasks);
        number("impossible_percent", chip.impossiblePercent);
        text("about", chip.about);
        text("caveat", chip.caveat);
        if (chip.untimed) {
            add("untimed", true);
        }
    }

    const Record& record_;
    fmt::memory_buffer line_;
};

} // namespace

std::string encodeRecord(const Record& record) {
    return Encoder(record).line();
}

} // namespace splitscope
