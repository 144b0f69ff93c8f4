#include "support/exporter.h"

#include "support/fixtures.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace splitscope::test {

Exporter::Exporter(const QByteArray& page) {
    serve(page);
    std::promise<quint16> listening;
    auto port = listening.get_future();
    thread_ = std::jthread([this, listening = std::move(listening)](const std::stop_token& stop) mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        listening.set_value(server.serverPort());
        while (!stop.stop_requested()) {
            server.waitForNewConnection(10);
            const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
            if (!socket || !socket->waitForReadyRead(kPatienceMs)) {
                continue;
            }
            while (answer().isEmpty() && !stop.stop_requested()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            socket->write(answer());
            while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten(kPatienceMs)) {
            }
        }
    });
    port_ = port.get();
}

void Exporter::serve(const QByteArray& page, const QByteArray& head) {
    const std::scoped_lock lock(mutex_);
    answer_ = "HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(page.size()) +
              "\r\n\r\n" + page;
}

void Exporter::hang() {
    const std::scoped_lock lock(mutex_);
    answer_.clear();
}

QByteArray Exporter::answer() {
    const std::scoped_lock lock(mutex_);
    return answer_;
}

QByteArray migSample(const char* card, int instance, const QByteArray& ratio, const char* pod) {
    return QByteArray("DCGM_FI_PROF_GR_ENGINE_ACTIVE{gpu=\"0\",UUID=\"") + card + "\",GPU_I_ID=\"" +
           QByteArray::number(instance) + "\",Hostname=\"of-" + pod + "\",pod=\"" + pod + "\"} " + ratio + '\n';
}

} // namespace splitscope::test
