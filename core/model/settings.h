#pragma once

#include "model/error.h"

#include <cmath>
#include <map>
#include <span>
#include <string>
#include <variant>

namespace splitscope {

/// Settings by key, as they travel in records. A switch is 0 or 1.
using SettingValues = std::map<std::string, double, std::less<>>;

/// One field of a settings struct. Command-line options, records and range checks are all made from these.
template <typename Settings>
struct Setting {
    const char* key;
    std::variant<double Settings::*, bool Settings::*> field;
    double min;
    double max;
    const char* help;

    [[nodiscard]] bool isSwitch() const { return std::holds_alternative<bool Settings::*>(field); }

    [[nodiscard]] double get(const Settings& settings) const {
        return std::visit([&](auto member) { return static_cast<double>(settings.*member); }, field);
    }

    void set(Settings& settings, double value) const {
        if (std::isnan(value) || value < min || value > max) {
            throw InputError("{} is {}, but must be from {} to {}", key, value, min, max);
        }
        if (isSwitch()) {
            settings.*std::get<bool Settings::*>(field) = value != 0;
        } else {
            settings.*std::get<double Settings::*>(field) = value;
        }
    }
};

/// `settings`, with those of `values` that it has a field for.
template <typename Settings>
[[nodiscard]] Settings withValues(Settings settings, const SettingValues& values) {
    for (const auto& setting : Settings::fields()) {
        if (const auto found = values.find(setting.key); found != values.end()) {
            setting.set(settings, found->second);
        }
    }
    return settings;
}

template <typename Settings>
[[nodiscard]] SettingValues valuesOf(const Settings& settings) {
    SettingValues values;
    for (const auto& setting : Settings::fields()) {
        values.emplace(setting.key, setting.get(settings));
    }
    return values;
}

} // namespace splitscope
