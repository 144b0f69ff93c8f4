#pragma once

#include "model/plan.h"
#include "model/profile_builder.h"
#include "model/text.h"
#include "model/units.h"
#include "telemetry/record.h"

#include <fmt/core.h>
#include <simdjson.h>

namespace splitscope {

/// One record's fields. The first fault is kept instead of thrown, since a damaged log can hold millions.
class RecordFields {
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

    [[nodiscard]] const simdjson::dom::element* find(std::string_view key) const {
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

    /// A number of layers, or "edge".
    std::optional<std::size_t> split(std::string_view key) {
        const auto* value = find(key);
        return value != nullptr && value->is_string() && text(key) == "edge" ? kEdgeOnly : count(key, kMaxLayers);
    }

    bool flag(std::string_view key) {
        bool result = false;
        if (const auto* value = find(key); value != nullptr && value->get(result) != simdjson::SUCCESS) {
            fail(fmt::format("{} must be true or false", key));
        }
        return result;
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
    static constexpr double kMaxAmount = 1e12;

    double asNumber(simdjson::dom::element value, std::string_view key, double max) {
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

} // namespace splitscope
