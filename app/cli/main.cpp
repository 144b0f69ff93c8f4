#include "cli/command.h"
#include "cli/commands.h"

int main(int argc, char** argv) {
    using namespace splitscope;
    return runCommandLine(argc, argv, [](CLI::App& app) {
        addSolveCommand(app);
        addReplayCommand(app);
        addTraceCommand(app);
        addRewardCommand(app);
        addBucketCommand(app);
        addInspectCommand(app);
        addSimulateCommand(app);
        addRecordCommand(app);
    });
}
