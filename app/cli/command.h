#pragma once

#include "cli/report.h"
#include "model/settings.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace CLI {
class App;
}

namespace splitscope {

/// Declares one command's arguments. It keeps CLI11's large header out of every command's file.
class Command {
public:
    enum class Values : std::uint8_t { One, Several };

    Command(CLI::App& parent, const char* name, const char* help);

    /// Storage for the values, alive until the program ends.
    template <typename Options>
    Options& options() {
        auto kept = std::make_shared<Options>();
        keep(kept);
        return *kept;
    }

    /// A name without dashes is a positional argument.
    void text(const char* name, std::string& value, const char* help);
    /// An option can always be repeated.
    void texts(const char* name, std::vector<std::string>& values, const char* help, Values each = Values::One);
    void choice(const char* name, std::string& value, const std::vector<std::string>& choices, const char* help);
    void flag(const std::string& name, const std::function<void()>& set, const char* help);
    void flag(const char* name, bool& value, const char* help);
    void number(const std::string& name, const std::function<void(double)>& set, double min, double max,
                const std::string& help);
    void number(const char* name, double& value, double min, double max, const char* help);
    void number(const char* name, std::optional<double>& value, double min, double max, const char* help);
    void count(const char* name, std::int64_t& value, std::int64_t min, std::int64_t max, const char* help);
    /// Separated by commas.
    void numbers(const char* name, std::vector<double>& values, double min, double max, const char* help);
    void require(const char* name);

    /// "--floor-mbps" for "floor_mbps".
    [[nodiscard]] static std::string optionFor(std::string key);

    /// An option for each field; those given land in `values`.
    template <typename Settings>
    void settings(SettingValues& values, const char* heading) {
        group(heading);
        for (const auto& setting : Settings::fields()) {
            const auto name = optionFor(setting.key);
            if (setting.isSwitch()) {
                flag(
                    name, [&values, &setting] { values[setting.key] = 1; }, setting.help);
            } else {
                number(
                    name, [&values, &setting](double value) { values[setting.key] = value; }, setting.min, setting.max,
                    fmt::format("{} [{}]", setting.help, setting.get(Settings())));
            }
        }
        group("Options");
    }

    /// Runs once the arguments are read; what it returns is printed as text or, with --json, as JSON.
    void run(std::function<Report()> work);

private:
    void keep(std::shared_ptr<void> values);
    void group(const char* heading);

    CLI::App* app_;
    std::vector<std::shared_ptr<void>> kept_;
};

/// Reads the arguments and runs the command. Returns the exit status: 2 for bad input, 1 for any other failure.
int runCommandLine(int argc, char** argv, const char* program, const char* help,
                   const std::function<void(CLI::App&)>& declareCommands);

} // namespace splitscope
