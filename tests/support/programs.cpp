#include "support/programs.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace splitscope::test {
namespace {

constexpr int kTimeoutMs = 60'000;

} // namespace

QString programPath(const QString& name) {
    return SPLITSCOPE_BIN "/" + name;
}

QString projectPath(const QString& relative) {
    return SPLITSCOPE_ROOT "/" + relative;
}

QJsonObject Finished::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

Finished run(const QString& program, const QStringList& arguments) {
    return Background(program, arguments).wait();
}

Finished splitctl(const QStringList& arguments) {
    return run(programPath("splitctl"), arguments);
}

Background::Background(const QString& program, const QStringList& arguments) {
    process_.start(program, arguments);
    process_.waitForStarted(kTimeoutMs);
}

QString Background::announcedUrl() {
    static const QRegularExpression address("(\\w+://\\S+)\n");
    process_.setReadChannel(QProcess::StandardError);
    errors_ += process_.readAllStandardError();
    while (!errors_.contains('\n') && process_.waitForReadyRead(kTimeoutMs)) {
        errors_ += process_.readAllStandardError();
    }
    return address.match(errors_).captured(1);
}

void Background::kill() {
    process_.kill();
    process_.waitForFinished(kTimeoutMs);
}

Finished Background::interrupt() {
    process_.terminate();
    return wait();
}

Finished Background::wait() {
    process_.closeWriteChannel();
    process_.waitForFinished(kTimeoutMs);
    const bool exited = process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit &&
                        process_.error() != QProcess::FailedToStart;
    return {exited ? process_.exitCode() : -1, process_.readAllStandardOutput(),
            errors_ + process_.readAllStandardError()};
}

} // namespace splitscope::test
