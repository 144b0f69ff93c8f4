#include "gateway/interface_meter.h"

#include "formats/iw_link.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

namespace splitscope {
namespace {

/// What `iw` prints within a second. It is run directly, so the interface's name never meets a shell.
std::string askIw(std::string interface) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {};
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::array<std::string, 3> words{"iw", "dev", "link"};
    std::array<char*, 5> arguments{words[0].data(), words[1].data(), interface.data(), words[2].data(), nullptr};
    pid_t child = 0;
    // Debian keeps it in sbin, which is not on an ordinary user's path.
    const bool started = posix_spawnp(&child, "iw", &actions, nullptr, arguments.data(), environ) == 0 ||
                         posix_spawn(&child, "/sbin/iw", &actions, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    std::string output(4096, '\0');
    std::size_t size = 0;
    pollfd request{.fd = ends[0], .events = POLLIN};
    for (ssize_t count = 1; started && count > 0 && poll(&request, 1, 1000) > 0;) {
        count = ::read(ends[0], output.data() + size, output.size() - size);
        size += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    close(ends[0]);
    if (started) {
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
    }
    return output.substr(0, size);
}

} // namespace

InterfaceMeter::InterfaceMeter(std::string interface) : interface_(std::move(interface)), lastBytes_(sentBytes()) {
    if (isMissing(lastBytes_) || interface_.find('/') != std::string::npos) {
        throw InputError("there is no network interface \"{}\"", interface_);
    }
}

LinkRecord InterfaceMeter::read() {
    LinkRecord link{.method = "interface"};
    const double bytes = sentBytes();
    const TimeUs now = steadyClock();
    // A modem that reconnects starts counting again.
    if (const double sent = bytes - std::exchange(lastBytes_, bytes); sent >= 0 && now > lastTime_) {
        link.trafficMbps = std::round(1000 * sent / kBytesPerMsPerMbps / toMs(now - lastTime_)) / 1000;
    }
    lastTime_ = now;
    if (now >= nextRadioTry_) {
        link.ceilingMbps = radioRateMbps(askIw(interface_));
        nextRadioTry_ = isMissing(link.ceilingMbps) ? now + 30 * kSecond : now;
    }
    return link;
}

double InterfaceMeter::sentBytes() const {
    double bytes = 0;
    return std::ifstream("/sys/class/net/" + interface_ + "/statistics/tx_bytes") >> bytes ? bytes : kMissing;
}

std::string defaultInterface() {
    std::ifstream routes("/proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        std::string interface;
        std::string destination;
        if (std::istringstream(line) >> interface >> destination && destination == "00000000") {
            return interface;
        }
    }
    return {};
}

} // namespace splitscope
