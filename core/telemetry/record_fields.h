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
        slots_ = {};
        fault_.reset();
        for (auto field = object.begin(), end = object.end(); field != end; ++field) {
            if (const auto key = field.key(); !field.value().is_null() && !key.empty()) {
                // Member by member: a copy of the whole stalls on the stores that have just built it.
                auto& kept = fields_.emplace_back();
                kept.key = key;
                kept.value = field.value();
                auto& slot = slots_[slotOf(key)];
                slot = slot == 0 ? static_cast<std::uint8_t>(std::min<std::size_t>(fields_.size(), 255)) : slot;
            }
        }
    }

    [[nodiscard, gnu::always_inline]] const simdjson::dom::element* find(std::string_view key) const {
        const auto slot = slots_[slotOf(key)];
        for (std::size_t index = slot - 1U; slot != 0 && index < fields_.size(); ++index) {
            if (fields_[index].key == key) {
                return &fields_[index].value;
            }
        }
        return nullptr;
    }

    void require(std::string_view key) {
        if (find(key) == nullptr) {
            fail(fmt::format("{} is missing", key));
        }
    }

    [[gnu::always_inline]] double number(std::string_view key, double max = kMaxAmount) {
        const auto* value = find(key);
        return value != nullptr ? asNumber(*value, key, max) : kMissing;
    }

    [[gnu::always_inline]] std::optional<std::size_t> count(std::string_view key, double max) {
        const double value = number(key, max);
        if (isMissing(value)) {
            return std::nullopt;
        }
        if (value != std::floor(value)) {
            refuse(key, "must be a whole number");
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

    /// Those items of a list that are text.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const {
        std::vector<std::string> result;
        simdjson::dom::array list;
        if (const auto* value = find(key); value != nullptr && value->get(list) == simdjson::SUCCESS) {
            for (const auto item : list) {
                if (std::string_view name; item.get(name) == simdjson::SUCCESS) {
                    result.emplace_back(name);
                }
            }
        }
        return result;
    }

    [[gnu::always_inline]] std::string_view text(std::string_view key) {
        std::string_view result;
        if (const auto* value = find(key); value != nullptr && value->get(result) != simdjson::SUCCESS) {
            refuse(key, "must be text");
        }
        return trimmed(result);
    }

    /// Senders number their chips and instances as often as they name them.
    [[gnu::always_inline]] void readName(std::string_view key, std::string& name, std::string_view fallback = {}) {
        const auto* value = find(key);
        if (value != nullptr && value->is_number()) {
            name = simdjson::minify(*value);
            return;
        }
        const auto given = value != nullptr ? text(key) : std::string_view();
        if (given.size() > kMaxNameBytes) {
            refuse(key, fmt::format("is longer than the limit of {} bytes", kMaxNameBytes));
        } else if (const auto wanted = given.empty() ? fallback : given; name != wanted) {
            name = wanted;
        }
    }

    std::string name(std::string_view key) {
        std::string result;
        readName(key, result);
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

    /// The first field with a key like this one is where a search starts, and usually ends.
    static std::size_t slotOf(std::string_view key) {
        return (key.size() * 7 + std::size_t{static_cast<unsigned char>(key.front())} * 3 +
                static_cast<unsigned char>(key.back())) %
               64;
    }

    [[gnu::cold, gnu::noinline]] void refuse(std::string_view key, std::string_view why) {
        fail(fmt::format("{} {}", key, why));
    }

    [[gnu::cold, gnu::noinline]] void refuseNumber(std::string_view key, double max) {
        refuse(key, fmt::format("must be a number from 0 to {:g}", max));
    }

    [[gnu::always_inline, gnu::flatten]] double asNumber(simdjson::dom::element value, std::string_view key,
                                                         double max) {
        double result = 0;
        if (value.get(result) != simdjson::SUCCESS || result < 0 || result > max) {
            refuseNumber(key, max);
            return kMissing;
        }
        return result;
    }

    struct Field {
        std::string_view key;
        simdjson::dom::element value;
    };

    std::vector<Field> fields_;
    std::array<std::uint8_t, 64> slots_{};
    std::optional<std::string> fault_;
};

} // namespace splitscope
