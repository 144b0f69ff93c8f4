#include "cli/command.h"
#include "cli/commands.h"
#include "model/text.h"
#include "net/authority.h"

namespace splitscope {
namespace {

struct Options {
    CredentialsRequest request;
    /// In the order of Role.
    std::array<std::vector<std::string>, 4> names;
    std::int64_t port = CredentialsRequest().brokerPort;
};

Report issue(const Options& options) {
    auto request = options.request;
    request.brokerPort = static_cast<std::uint16_t>(options.port);
    for (std::size_t role = 0; role < options.names.size(); ++role) {
        for (const auto& name : options.names[role]) {
            request.identities.push_back({name, static_cast<Role>(role)});
        }
    }
    Table table{{"Name", "Role", "Folder"}};
    auto issued = Json::array();
    for (const auto& [name, role] : issueCredentials(request)) {
        const auto& row = table.emplace_back(std::vector<std::string>{
            name, kRoleNames.at(static_cast<std::size_t>(role)), request.folder + '/' + escapedName(name)});
        issued.push_back({{"name", row[0]}, {"role", row[1]}, {"folder", row[2]}});
    }
    Report report;
    report.addLine(table.size() > 1 ? "Give each its own folder, and keep ca-key.pem to yourself."
                                    : "Nothing new was needed.");
    report.addLine(fmt::format("Start or reload the broker with {}/broker/mosquitto.conf", request.folder));
    if (table.size() > 1) {
        report.addTable(table);
    }
    report.set("issued", std::move(issued));
    return report;
}

} // namespace

void addCredentialsCommand(CLI::App& app) {
    Command command(app, "credentials", "Make certificates for a fleet, and the broker's rules");
    auto& options = command.options<Options>();
    command.text("folder", options.request.folder, "Where they go; run it again on the same folder to add more");
    command.require("folder");
    command.texts("--host", options.request.hosts,
                  "A name or address at which gateways reach the broker, console or cloud");
    command.texts("--gateway", options.names[0], "A gateway, which may speak only for itself");
    command.texts("--watch", options.names[1], "A person or recorder that may only watch");
    command.texts("--control", options.names[2], "A person who may also send commands");
    command.texts("--cloud", options.names[3], "A machine that runs splitscope-agent cloud, which alone gets tensors");
    command.count("--port", options.port, 1, 65'535, "The broker's port");
    command.run([&] { return issue(options); });
}

} // namespace splitscope
