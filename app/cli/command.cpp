#include "cli/command.h"

#include "model/text.h"

#include <CLI/CLI.hpp>
#include <sys/resource.h>

namespace splitscope {
namespace {

constexpr int kBadInput = 2;

double checked(double value, const std::string& name, double min, double max) {
    if (std::isnan(value) || value < min || value > max) {
        throw InputError("{} is {}, but must be from {} to {}", name, value, min, max);
    }
    return value;
}

} // namespace

Command::Command(CLI::App& parent, const char* name, const char* help) : app_(parent.add_subcommand(name, help)) {}

void Command::text(const char* name, std::string& value, const char* help) {
    app_->add_option(name, value, help)->capture_default_str();
}

void Command::texts(const char* name, std::vector<std::string>& values, const char* help, Values each) {
    app_->add_option(name, values, help)->allow_extra_args(name[0] != '-' || each == Values::Several);
}

void Command::choice(const char* name, std::string& value, const std::vector<std::string>& choices, const char* help) {
    app_->add_option(name, value, help)->capture_default_str()->transform(CLI::IsMember(choices, CLI::ignore_case));
}

void Command::flag(const std::string& name, const std::function<void()>& set, const char* help) {
    app_->add_flag_callback(name, set, help);
}

void Command::flag(const char* name, bool& value, const char* help) {
    app_->add_flag(name, value, help);
}

void Command::number(const std::string& name, const std::function<void(double)>& set, double min, double max,
                     const std::string& help) {
    app_->add_option_function<double>(
        name, [=](double value) { set(checked(value, name, min, max)); }, help);
}

void Command::number(const char* name, double& value, double min, double max, const char* help) {
    number(
        name, [&value](double given) { value = given; }, min, max, fmt::format("{} [{}]", help, value));
}

void Command::number(const char* name, std::optional<double>& value, double min, double max, const char* help) {
    number(
        name, [&value](double given) { value = given; }, min, max, help);
}

void Command::count(const char* name, std::int64_t& value, std::int64_t min, std::int64_t max, const char* help) {
    app_->add_option(name, value, help)->capture_default_str()->check(CLI::Range(min, max));
}

void Command::numbers(const char* name, std::vector<double>& values, double min, double max, const char* help) {
    const auto set = [=, &values](const std::vector<double>& given) {
        for (const double value : given) {
            values.push_back(checked(value, name, min, max));
        }
    };
    app_->add_option_function<std::vector<double>>(name, set, help)->delimiter(',');
}

std::string Command::optionFor(std::string key) {
    std::ranges::replace(key, '_', '-');
    return "--" + key;
}

void Command::require(const char* name) {
    app_->get_option(name)->required();
}

void Command::run(std::function<Report()> work) {
    const auto* json = app_->add_flag("--json")->description("Print one JSON object");
    app_->callback([json, kept = kept_, work = std::move(work)] {
        const auto report = work();
        fmt::print("{}", json->count() > 0 ? report.json() : report.text());
        if (!report.failure().empty()) {
            throw std::runtime_error(report.failure());
        }
    });
}

void Command::keep(std::shared_ptr<void> values) {
    kept_.push_back(std::move(values));
}

void Command::group(const char* heading) {
    app_->option_defaults()->group(heading);
}

int runCommandLine(int argc, char** argv, const char* program, const char* help,
                   const std::function<void(CLI::App&)>& declareCommands) {
    const auto fail = [&](std::string_view message, int status) {
        fmt::print(stderr, "{}: {}\n", program, printable(message));
        return status;
    };
    // A fleet needs several descriptors for each gateway, and the usual soft limit is 1,024.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    CLI::App app(help, program);
    app.set_version_flag("--version", SPLITSCOPE_VERSION);
    app.require_subcommand(0, 1);
    declareCommands(app);
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            fmt::print(stderr, "{}", app.help());
            return kBadInput;
        }
        return 0;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return fail(fmt::format("{} (see --help)", error.what()), kBadInput);
    } catch (const InputError& error) {
        return fail(error.what(), kBadInput);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}

} // namespace splitscope
