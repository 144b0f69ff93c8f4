#include "sim/inference_demo.h"

#include "model/error.h"
#include "net/hub.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace splitscope {
namespace {

class Agent {
public:
    Agent(const std::string& path, const Url& console) {
        std::array<std::string, 4> words{path, "demo", "--report", console.text()};
        std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        const int error = posix_spawn(&process_, path.c_str(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw InputError("{}: {}; this demo needs splitscope-agent, which is built where there is ONNX Runtime",
                             path, std::generic_category().message(error));
        }
    }

    ~Agent() {
        if (isRunning()) {
            kill(process_, SIGTERM);
            // It takes seconds to give up on its last records, which no one should wait for.
            std::thread([process = process_] { waitpid(process, nullptr, 0); }).detach();
        }
    }
    Agent(const Agent&) = delete;
    Agent& operator=(const Agent&) = delete;

    [[nodiscard]] bool isRunning() const { return waitpid(process_, nullptr, WNOHANG) == 0; }

private:
    pid_t process_ = 0;
};

} // namespace

void InferenceDemoSource::run(Sink& sink, const std::stop_token& stop) {
    Hub hub(loop(), {{.port = 0}}, sink);
    const Agent agent(agentPath_, hub.url());
    sink.report({SourceState::Live});
    loop().every(kSecond, [&] {
        if (!agent.isRunning()) {
            throw InputError("splitscope-agent has ended; run \"{} demo\" to see why", agentPath_);
        }
    });
    runLoop(stop, {}, [&](const Record& command) { hub.command(command); });
}

} // namespace splitscope
