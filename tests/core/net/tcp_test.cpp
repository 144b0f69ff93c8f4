#include "net/live_sources.h"
#include "support/checks.h"
#include "support/fixtures.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class TcpTest : public QObject {
    Q_OBJECT

private slots:
    void readsAddressesAsPeopleTypeThem();
    void needsTlsBeyondLoopback();
    void reconnectsAndRecordsWithTheIntroductionsFirst();
};

void TcpTest::readsAddressesAsPeopleTypeThem() {
    QCOMPARE(Url::parse(" TCP://localhost:81/ ").text(), "tcp://localhost:81");
    QCOMPARE(Url::parse("[::1]").text(), "tcp://[::1]:7460");
    for (const char* bad : {"ftp://a:1", "a:70000", "a:b", ":80", "::1"}) {
        VERIFY_CONTAINS(errorOf([&] { return Url::parse(bad); }), bad);
    }
}

void TcpTest::needsTlsBeyondLoopback() {
    for (const char* plain : {"0.0.0.0:0", "mqtt://broker.example", "tcp://127.example"}) {
        VERIFY_CONTAINS(errorOf([&] { return Url::parse(plain); }), "loopback only");
    }
    QCOMPARE(Url::parse("mqtts://broker.example").port, 8883);
    QVERIFY(!errorOf([] { return Url::parse("mqtts://me:secret@broker.example"); }).contains("secret"));
}

void TcpTest::reconnectsAndRecordsWithTheIntroductionsFirst() {
    QTcpServer server;
    QVERIFY(server.listen(QHostAddress::LocalHost));
    Session session(only(connectTo({Url::parse(fmt::format("127.0.0.1:{}", server.serverPort()))})));
    const QByteArray hello = R"({"type":"hello","t":1,"gateway":"a"})"
                             "\n";
    const QByteArray novel = R"({"type":"novel","t":3,"gateway":"a","field":[1]})"
                             "\n";

    QTRY_VERIFY(server.hasPendingConnections());
    auto* first = server.nextPendingConnection();
    first->write(hello + R"({"type":"frame","t":2,"gateway":"a"})"
                         "\n"
                         R"({"type":"fra)");
    first->disconnectFromHost();
    QTRY_VERIFY(server.hasPendingConnections());
    QCOMPARE(session.state().data->totals.records, 2U);
    QCOMPARE(session.state().skipped.count, 1U);

    const auto path = scratchPath("recorded.jsonl");
    session.startRecording(LogWriter(path.toStdString(), Overwrite::Refuse));
    auto* second = server.nextPendingConnection();
    second->write(novel);
    QTRY_COMPARE(readAll(path), hello + novel);

    session.startRecording(LogWriter("/dev/full", Overwrite::Refuse));
    VERIFY_CONTAINS(session.state().recording.failure, "No space");
    second->write(novel);
    QTRY_COMPARE(session.state().data->totals.records, 4U);
}

QTEST_GUILESS_MAIN(TcpTest)
#include "tcp_test.moc"
