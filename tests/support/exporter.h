#pragma once

#include <QString>

#include <mutex>
#include <thread>

namespace splitscope::test {

/// An HTTP server on loopback that gives every request the same answer. It has its own thread, so a test may block.
class Exporter {
public:
    explicit Exporter(const QByteArray& page);

    [[nodiscard]] QString host() const { return QString("127.0.0.1:%1").arg(port_); }
    [[nodiscard]] QString url() const { return "http://" + host() + "/metrics"; }
    /// `head` is the status, and any headers after it.
    void serve(const QByteArray& page, const QByteArray& head = "200 OK");
    /// It accepts connections, and says nothing until it is told to serve again.
    void hang();

private:
    [[nodiscard]] QByteArray answer();

    std::mutex mutex_;
    QByteArray answer_;
    quint16 port_ = 0;
    std::jthread thread_;
};

/// A line as dcgm-exporter writes it for a MIG instance.
[[nodiscard]] QByteArray migSample(const char* card, int instance, const QByteArray& ratio, const char* pod = "");

} // namespace splitscope::test
