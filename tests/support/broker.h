#pragma once

#include "support/programs.h"

#include <QTcpServer>

#include <optional>

namespace splitscope::test {

/// A loopback port that nothing is listening on.
[[nodiscard]] quint16 freePort();

/// A real Mosquitto on loopback.
class Broker {
public:
    /// Open to anyone, without TLS.
    Broker();
    /// With the configuration and rules that `splitctl credentials` wrote for this port.
    Broker(const QString& credentials, quint16 port);

    [[nodiscard]] quint16 port() const { return port_; }
    [[nodiscard]] QString url() const { return QString("%1://127.0.0.1:%2").arg(scheme_).arg(port_); }
    void start();
    void kill() { process_.reset(); }

private:
    quint16 port_;
    QString scheme_;
    QString configuration_;
    std::optional<Background> process_;
};

/// Stands for a gateway's uplink: it passes bytes on to a port, counts them, and can be cut.
class Relay : public QObject {
public:
    explicit Relay(quint16 target);

    [[nodiscard]] quint16 port() const { return server_.serverPort(); }
    [[nodiscard]] qint64 bytesUp() const { return bytesUp_; }
    /// While cut, bytes vanish and neither end is told, as when coverage is lost.
    void setCut(bool cut) { cut_ = cut; }

private:
    QTcpServer server_;
    bool cut_ = false;
    qint64 bytesUp_ = 0;
};

} // namespace splitscope::test
