#include "cli/command.h"
#include "cli/commands.h"

#include <sys/resource.h>

int main(int argc, char** argv) {
    using namespace splitscope;
    // A fleet needs several descriptors for each gateway, and the usual soft limit is 1,024.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    return runCommandLine(argc, argv, [](CLI::App& app) {
        addSolveCommand(app);
        addEnvelopeCommand(app);
        addShareCommand(app);
        addReplayCommand(app);
        addHistoryCommands(app);
        addTraceCommand(app);
        addRewardCommand(app);
        addBucketCommand(app);
        addInspectCommand(app);
        addDiagnosisCommands(app);
        addExportCommand(app);
        addSimulateCommand(app);
        addRecordCommand(app);
        addForwardCommand(app);
        addControlCommand(app);
        addCredentialsCommand(app);
    });
}
