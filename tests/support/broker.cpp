#include "support/broker.h"

#include "support/fixtures.h"

#include <QStandardPaths>
#include <QTcpSocket>
#include <QTest>

namespace splitscope::test {
namespace {

/// Started as root, Mosquitto would otherwise become a user that cannot read the test's files.
QString writeConfiguration(quint16 port, const QByteArray& text) {
    return writeScratch(QString("mosquitto-%1.conf").arg(port), (text + "user root\nlog_dest none\n").toStdString());
}

} // namespace

quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Broker::Broker()
    : port_(freePort()), scheme_("mqtt"),
      configuration_(writeConfiguration(
          port_, "listener " + QByteArray::number(port_) +
                     " 127.0.0.1\nallow_anonymous true\nmax_inflight_messages 500\nmax_queued_messages 20000\n")) {
    start();
}

Broker::Broker(const QString& credentials, quint16 port)
    : port_(port), scheme_("mqtts"),
      configuration_(writeConfiguration(port, readAll(credentials + "/broker/mosquitto.conf"))) {
    start();
}

void Broker::start() {
    const auto installed = QStandardPaths::findExecutable("mosquitto", {"/usr/sbin"});
    process_.emplace(installed.isEmpty() ? "mosquitto" : installed, QStringList{"-c", configuration_});
    const auto isListening = [this] {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port_);
        return probe.waitForConnected();
    };
    if (!QTest::qWaitFor(isListening, kPatienceMs)) {
        throw std::runtime_error("Mosquitto did not start: " + process_->interrupt().errors.toStdString());
    }
}

Relay::Relay(quint16 target) {
    server_.listen(QHostAddress::LocalHost);
    connect(&server_, &QTcpServer::newConnection, this, [this, target] {
        auto* near = server_.nextPendingConnection();
        auto* far = new QTcpSocket(near);
        far->connectToHost(QHostAddress::LocalHost, target);
        for (const auto& [from, to] : {std::pair(near, far), {far, near}}) {
            connect(from, &QTcpSocket::readyRead, to, [this, source = from, sink = to, near] {
                const auto bytes = source->readAll();
                bytesUp_ += source == near ? bytes.size() : 0;
                // A stream with a hole in it is of no use afterwards.
                if (cut_) {
                    near->setProperty("broken", true);
                } else if (near->property("broken").toBool()) {
                    near->deleteLater();
                } else {
                    sink->write(bytes);
                }
            });
            connect(from, &QTcpSocket::errorOccurred, near, [this, near] {
                if (!cut_) {
                    near->deleteLater();
                }
            });
        }
    });
}

} // namespace splitscope::test
