#pragma once

#include <QJsonObject>
#include <QProcess>

namespace splitscope::test {

[[nodiscard]] QString programPath(const QString& name);
/// A file of the source tree.
[[nodiscard]] QString projectPath(const QString& relative);

struct Finished {
    /// -1 after a crash or a time-out.
    int status = -1;
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

[[nodiscard]] Finished run(const QString& program, const QStringList& arguments);
[[nodiscard]] Finished splitctl(const QStringList& arguments);

/// A program that runs beside the test, and is killed with this object.
class Background {
public:
    Background(const QString& program, const QStringList& arguments);
    ~Background() { kill(); }

    /// Waits for the program's first line on standard error, and returns the address at its end.
    [[nodiscard]] QString announcedUrl();
    void kill();
    /// As Ctrl+C would.
    Finished interrupt();
    Finished wait();

    [[nodiscard]] QProcess& process() { return process_; }

private:
    QProcess process_;
    QString errors_;
};

} // namespace splitscope::test
