#include "telemetry/record_decoder.h"

#include "model/profile_builder.h"
#include "model/profile_json.h"
#include "model/text.h"

#include <simdjson.h>

namespace splitscope {
namespace {

using simdjson::dom::element;

/// The year 5138. Milliseconds since 1970, the usual mistake, are well past it.
constexpr double kMaxSeconds = 1e11;
constexpr double kMaxAmount = 1e12;
constexpr std::size_t kMaxNameBytes = 256;

/// One record's fields. The first fault is kept instead of thrown, since a damaged log can hold millions.
class Fields {
public:
    void load(simdjson::dom::object object) {
        fields_.clear();
        fault_.reset();
        for (const auto field : object) {
            if (!field.value.is_null()) {
                fields_.push_back(field);
            }
        }
    }

    [[nodiscard]] const element* find(std::string_view key) const {
        for (const auto& field : fields_) {
            if (field.key == key) {
                return &field.value;
            }
        }
        return nullptr;
    }

    void require(std::string_view key) {
        if (find(key) == nullptr) {
            fail(fmt::format("{} is missing", key));
        }
    }

    double number(std::string_view key, double max = kMaxAmount) {
        const auto* value = find(key);
        return value != nullptr ? asNumber(*value, key, max) : kMissing;
    }

    std::optional<std::size_t> count(std::string_view key, double max) {
        const double value = number(key, max);
        if (isMissing(value)) {
            return std::nullopt;
        }
        if (value != std::floor(value)) {
            fail(fmt::format("{} must be a whole number", key));
        }
        return static_cast<std::size_t>(value);
    }

    std::vector<double> numbers(std::string_view key) {
        std::vector<double> result;
        simdjson::dom::array list;
        if (const auto* value = find(key); value != nullptr && value->get(list) != simdjson::SUCCESS) {
            fail(fmt::format("{} must be a list", key));
        } else if (value != nullptr) {
            result.reserve(list.size());
            for (const auto item : list) {
                result.push_back(item.is_null() ? kMissing : asNumber(item, key, kMaxAmount));
            }
        }
        return result;
    }

    std::string_view text(std::string_view key) {
        std::string_view result;
        if (const auto* value = find(key); value != nullptr && value->get(result) != simdjson::SUCCESS) {
            fail(fmt::format("{} must be text", key));
        }
        return trimmed(result);
    }

    /// Senders number their chips and instances as often as they name them.
    std::string name(std::string_view key) {
        const auto* value = find(key);
        if (value == nullptr) {
            return {};
        }
        auto result = value->is_number() ? simdjson::minify(*value) : std::string(text(key));
        if (result.size() > kMaxNameBytes) {
            fail(fmt::format("{} is longer than the limit of {} bytes", key, kMaxNameBytes));
        }
        return result;
    }

    void fail(std::string why) {
        if (!fault_) {
            fault_ = std::move(why);
        }
    }

    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

private:
    double asNumber(element value, std::string_view key, double max) {
        double result = 0;
        if (value.get(result) != simdjson::SUCCESS || result < 0 || result > max) {
            fail(fmt::format("{} must be a number from 0 to {:g}", key, max));
            return kMissing;
        }
        return result;
    }

    std::vector<simdjson::dom::key_value_pair> fields_;
    std::optional<std::string> fault_;
};

SettingValues readSettings(const Fields& fields) {
    SettingValues settings;
    simdjson::dom::object object;
    if (const auto* value = fields.find("settings"); value != nullptr && value->get(object) == simdjson::SUCCESS) {
        for (const auto [key, setting] : object) {
            if (setting.is_number() || setting.is_bool()) {
                settings.emplace(key, setting.is_bool() ? static_cast<double>(bool(setting)) : double(setting));
            }
        }
    }
    return settings;
}

HelloRecord readHello(Fields& fields) {
    if (const double version = fields.number("version"); version > kRecordVersion) {
        fields.fail(fmt::format("version is {}, newer than the {} that this release reads", version, kRecordVersion));
    }
    HelloRecord hello{.settings = readSettings(fields)};
    if (const auto* flag = fields.find("simulated");
        flag != nullptr && flag->get(hello.simulated) != simdjson::SUCCESS) {
        fields.fail("simulated must be true or false");
    }
    if (const auto* policy = fields.find("policy"); policy != nullptr && policy->is_string()) {
        hello.policy = fields.name("policy");
    }
    return hello;
}

ProfileRecord readProfile(Fields& fields) {
    fields.require("profile");
    try {
        if (const auto* profile = fields.find("profile")) {
            return {std::make_shared<const Profile>(profileFromJson(simdjson::minify(*profile)))};
        }
    } catch (const InputError& error) {
        fields.fail(fmt::format("profile: {}", error.what()));
    }
    return {};
}

Outcome readOutcome(Fields& fields) {
    const auto text = fields.text("outcome");
    if (text.empty()) {
        return Outcome::Ok;
    }
    const auto word = keyword(text);
    if (word == "dropped" || word == "failed" || word == "error") {
        return Outcome::Dropped;
    }
    return word == "fallback" ? Outcome::Fallback : Outcome::Ok;
}

FrameRecord readFrame(Fields& fields) {
    const auto split = fields.count("split", kMaxLayers);
    FrameRecord frame{.split = split ? static_cast<double>(*split) : kMissing,
                      .edgeMs = fields.number("edge_ms"),
                      .transferMs = fields.number("transfer_ms"),
                      .cloudMs = fields.number("cloud_ms"),
                      .totalMs = fields.number("total_ms"),
                      .bytes = fields.number("bytes"),
                      .outcome = readOutcome(fields),
                      .chip = fields.name("chip"),
                      .instance = fields.name("instance")};
    if (isMissing(frame.totalMs)) {
        for (const double part : {frame.edgeMs, frame.transferMs, frame.cloudMs}) {
            frame.totalMs = isMissing(part) ? frame.totalMs : valueOr(frame.totalMs, 0) + part;
        }
    }
    return frame;
}

MigrationRecord readMigration(Fields& fields) {
    fields.require("to");
    return {.from = fields.count("from", kMaxLayers),
            .to = fields.count("to", kMaxLayers).value_or(0),
            .reason = std::string(fields.text("reason")),
            .beforeMs = fields.number("before_ms"),
            .afterMs = fields.number("after_ms")};
}

ChipRecord readChip(Fields& fields) {
    fields.require("chip");
    return {.chip = fields.name("chip"),
            .instance = fields.name("instance"),
            .utilizationPercent = fields.number("utilization_percent", 100),
            .waitUs = fields.number("wait_us"),
            .predictedTasks = fields.number("predicted_tasks"),
            .executedTasks = fields.number("executed_tasks")};
}

RecordBody readBody(Fields& fields) {
    const auto type = keyword(fields.text("type"));
    if (type == "frame") {
        return readFrame(fields);
    }
    if (type == "link") {
        return LinkRecord{fields.number("raw_mbps"), fields.number("filtered_mbps"), fields.number("rtt_ms"),
                          fields.name("method")};
    }
    if (type == "layers") {
        return LayersRecord{fields.numbers("edge_ms"), fields.numbers("cloud_ms")};
    }
    if (type == "chip") {
        return readChip(fields);
    }
    if (type == "migration") {
        return readMigration(fields);
    }
    if (type == "hello") {
        return readHello(fields);
    }
    if (type == "profile") {
        return readProfile(fields);
    }
    if (type.empty()) {
        fields.fail("type is missing");
    }
    return UnknownRecord{};
}

} // namespace

struct RecordDecoder::Parser {
    simdjson::dom::parser json;
    Fields fields;
};

RecordDecoder::RecordDecoder() : parser_(std::make_unique<Parser>()) {}
RecordDecoder::~RecordDecoder() = default;

std::optional<std::string> RecordDecoder::decode(std::string_view line, Record& record) {
    simdjson::dom::object object;
    if (const auto error = parser_->json.parse(line.data(), line.size()).get(object)) {
        if (error == simdjson::DEPTH_ERROR) {
            return fmt::format("nested deeper than the limit of {}", simdjson::DEFAULT_MAX_DEPTH);
        }
        return error == simdjson::UTF8_ERROR ? "not UTF-8 text" : "not one whole JSON object on a line";
    }
    auto& fields = parser_->fields;
    fields.load(object);
    record.body = readBody(fields);
    fields.require("t");
    record.time = fromSeconds(valueOr(fields.number("t", kMaxSeconds), 0));
    record.gateway = fields.name("gateway");
    if (record.gateway.empty()) {
        fields.fail("gateway is missing");
    }
    if (auto stream = fields.name("stream"); !stream.empty()) {
        record.stream = std::move(stream);
    }
    record.boot = fields.name("boot");
    record.seq = fields.count("seq", 0x1p53);
    return fields.fault();
}

} // namespace splitscope
