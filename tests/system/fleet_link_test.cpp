#include "support/broker.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/record_encoder.h"

#include <QDir>
#include <QJsonArray>
#include <QTcpSocket>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class FleetLinkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void theCExampleIsWatchedAndControlledThroughARecorder();
    void theBrokersRulesKeepEachToItsRights();
    void saysPlainlyWhyAConnectionFailed();
    void forwardsAFollowedEngineLogOnceAcrossRestarts();
    void forwardsRecordsFromAPipeAndKeepsThemIfNobodyListens();
};

namespace {

quint16 brokerPort() {
    static const quint16 port = freePort();
    return port;
}

QString as(const QString& name) {
    return scratchPath("fleet/" + name);
}

QString model() {
    return projectPath("sample_profiles/models/alexnet.json");
}

Finished control(const QString& url, const char* who, const QStringList& command) {
    return splitctl(
        QStringList{"control"} + command +
        QStringList{"--connect", url, "--credentials", as(who), "--gateway", "dock", "--wait", "20", "--json"});
}

QString resultOf(const Finished& finished) {
    return finished.json()["gateways"][0]["result"].toString(finished.errors);
}

QString stateIn(const QString& log) {
    return splitctl({"inspect", log, "--at", "9999", "--json"}).json()["fleet"][0]["state"].toString();
}

} // namespace

void FleetLinkTest::initTestCase() {
    for (const auto& folder : {"fleet", "strangers"}) {
        QCOMPARE(splitctl({"credentials", scratchPath(folder), "--gateway", "dock", "--gateway", "gate", "--watch",
                           "viewer", "--control", "operator", "--port", QString::number(brokerPort())})
                     .status,
                 0);
    }
}

void FleetLinkTest::theCExampleIsWatchedAndControlledThroughARecorder() {
    const auto log = scratchPath("direct.jsonl");
    Background recorder(programPath("splitctl"),
                        {"record", "--listen", "tls://127.0.0.1:0", "--credentials", as("operator"), "--log", log});
    const auto url = recorder.announcedUrl();
    Background gateway(programPath("splitscope-example"), {model(), url, "9999", as("dock")});

    const auto preview = control(url, "operator", {"pin", "5"});
    QCOMPARE(resultOf(preview), "not sent");
    QVERIFY(preview.json()["gateways"][0]["after_ms"].toDouble() > 0);
    QCOMPARE(resultOf(control(url, "operator", {"pin", "5", "--yes"})), "acknowledged");
    QTRY_VERIFY_WITH_TIMEOUT(gateway.process().peek(1 << 20).contains("ran 5 layers"), kPatienceMs);
    VERIFY_CONTAINS(control(url, "viewer", {"edge", "--yes"}).errors, "may watch, but not control");
    QCOMPARE(control(url, "operator", {"pin", "99", "--yes"}).status, 1);

    gateway.kill();
    QTRY_COMPARE_WITH_TIMEOUT(stateIn(log), "down", kPatienceMs);
    Background restarted(programPath("splitscope-example"), {model(), url, "9999", as("dock")});
    QVERIFY(restarted.process().waitForReadyRead(kPatienceMs));
    QVERIFY(restarted.process().readAllStandardOutput().startsWith("frame 0 ran 5 layers"));
    QTRY_COMPARE_WITH_TIMEOUT(readAll(log).count(R"("undo_text":"pin split 5")"), 2, kPatienceMs);
    QCOMPARE(resultOf(control(url, "operator", {"undo", "--yes"})), "acknowledged");
    QCOMPARE(readAll(log).count(R"("type":"command")"), 2);
}

void FleetLinkTest::theBrokersRulesKeepEachToItsRights() {
    const Broker broker(scratchPath("fleet"), brokerPort());
    Background gateway(programPath("splitscope-example"), {model(), broker.url(), "9999", as("gate")});
    const auto log = scratchPath("rules.jsonl");
    Background recorder(programPath("splitctl"), {"record", broker.url(), "--credentials", as("viewer"), "--log", log});
    QTRY_VERIFY_WITH_TIMEOUT(readAll(log).contains(R"("type":"frame")"), kPatienceMs);

    const auto publish = [&](const char* who, const char* topic, const Record& record, const QStringList& more = {}) {
        return run("mosquitto_pub",
                   QStringList{"-h", "localhost", "-p", QString::number(broker.port()), "-q", "1", "-t", topic, "-m",
                               asQString(encodeRecord(record)), "--cafile", as(who) + "/ca.pem", "--cert",
                               as(who) + "/cert.pem", "--key", as(who) + "/key.pem"} +
                       more)
            .status;
    };
    const auto pin = [](const char* id) {
        return Record{wallClock(), "gate", CommandRecord{id, Action::Pin, wallClock() + 5 * kMinute, {.pin = 1}}};
    };
    const Record forged{wallClock(), "gate", EventRecord{true, "forbidden"}};
    QCOMPARE(publish("viewer", "splitscope/gate/commands", pin("forbidden")), 0);
    QCOMPARE(publish("dock", "splitscope/gate/commands", pin("forbidden")), 0);
    QCOMPARE(publish("dock", "splitscope/gate/records", forged), 0);
    QCOMPARE(publish("dock", "splitscope/dock/records", forged), 0);
    QCOMPARE(publish("operator", "splitscope/gate/commands", pin("allowed")), 0);
    QTRY_VERIFY_WITH_TIMEOUT(readAll(log).contains(R"("id":"allowed","command")"), kPatienceMs);
    QVERIFY(!readAll(log).contains("forbidden"));

    gateway.kill();
    QTRY_COMPARE_WITH_TIMEOUT(stateIn(log), "down", kPatienceMs);
    QCOMPARE(publish("operator", "splitscope/gate/commands", pin("retained"), {"-r"}), 0);
    const auto late = scratchPath("late.jsonl");
    const Background lateRecorder(programPath("splitctl"),
                                  {"record", broker.url(), "--credentials", as("viewer"), "--log", late});
    QTRY_VERIFY_WITH_TIMEOUT(readAll(late).contains(R"("type":"profile")"), kPatienceMs);
    QCOMPARE(run(programPath("splitscope-example"), {model(), broker.url(), "20", as("gate")}).status, 0);
    QTRY_VERIFY_WITH_TIMEOUT(readAll(late).contains(R"("type":"frame")"), kPatienceMs);
    QVERIFY(!readAll(late).contains("retained"));
}

void FleetLinkTest::saysPlainlyWhyAConnectionFailed() {
    const Broker broker(scratchPath("fleet"), brokerPort());
    Background recorder(programPath("splitctl"), {"record", "--listen", "tls://127.0.0.2:0", "--credentials",
                                                  as("operator"), "--log", scratchPath("why.jsonl")});
    const auto why = [](const QString& url, const QString& credentials) {
        Background client(programPath("splitctl"), {"record", url, "--credentials", credentials, "--log", "/dev/null"});
        static_cast<void>(client.announcedUrl());
        return client.interrupt().errors;
    };
    VERIFY_CONTAINS(why(broker.url(), scratchPath("strangers/viewer")), "not from the authority");
    VERIFY_CONTAINS(why(recorder.announcedUrl(), as("viewer")), "for another host");
    VERIFY_CONTAINS(why(QString("mqtts://127.0.0.1:%1").arg(freePort()), as("viewer")), "nothing is listening");
    VERIFY_CONTAINS(why(broker.url(), as("dock")), "a gateway's credentials");
    VERIFY_CONTAINS(why(broker.url(), ""), "needs a credentials folder");
    QFile::setPermissions(scratchPath("strangers/operator/key.pem"), QFile::ReadOwner | QFile::ReadOther);
    VERIFY_CONTAINS(why(broker.url(), scratchPath("strangers/operator")), "chmod 600");
}

void FleetLinkTest::forwardsAFollowedEngineLogOnceAcrossRestarts() {
    const std::string move =
        "Nov 15 06:13:20 van split[1]: [INFO] 切分点迁移: 9 → 4 (延迟 85.20 → 61.40 ms, 节省 23.80 ms)\n";
    const auto engineLog = writeScratch("engine.log", move);
    QFile::setPermissions(
        writeScratch("iw", "#!/bin/sh\n[ \"$*\" = 'dev lo link' ] && echo 'tx bitrate: 72.2 MBit/s'\n"),
        QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", scratchPath("").toUtf8() + ':' + qgetenv("PATH"));
    const auto log = scratchPath("forwarded.jsonl");
    Background recorder(programPath("splitctl"), {"record", "--listen", "127.0.0.1:0", "--log", log});
    const QStringList command{"forward", engineLog, "--follow", "--interface", "lo", "--to", recorder.announcedUrl()};
    for (int run = 1; run <= 2; ++run) {
        const auto readings = readAll(log).count(R"("ceiling_mbps":72.2)");
        const Background forwarder(programPath("splitctl"), command);
        QTRY_VERIFY_WITH_TIMEOUT(readAll(log).count(R"("ceiling_mbps":72.2)") > readings, kPatienceMs);
        QCOMPARE(readAll(log).count(R"("type":"migration")"), run);
        File::append(engineLog.toStdString()).write(move);
    }
    const auto van = splitctl({"inspect", log, "--json"}).json()["fleet"][0];
    QCOMPARE(van["gateway"].toString(), "van");
    VERIFY_CONTAINS(van["cautions"][0].toString(), "Wi-Fi radio rate, 72.2 Mbps");
}

void FleetLinkTest::forwardsRecordsFromAPipeAndKeepsThemIfNobodyListens() {
    const auto url = QString("tcp://127.0.0.1:%1").arg(freePort());
    Background first(programPath("splitctl"), {"forward", "--to", url, "--wait", "0", "--interface", "none"});
    first.process().write(R"({"type":"novel","t":5,"gateway":"piped","kept":true})");
    VERIFY_CONTAINS(first.wait().errors, "stay in the spool");
    const auto log = scratchPath("piped.jsonl");
    const Background recorder(programPath("splitctl"), {"record", "--listen", url, "--log", log});
    QCOMPARE(
        splitctl({"forward", writeScratch("more.jsonl", R"({"type":"frame","t":6,"gateway":"piped"})"), "--to", url})
            .status,
        0);
    QCOMPARE(readAll(log).count(R"("kept":true)"), 1);
    QCOMPARE(readAll(log).count(R"("type":"frame")"), 1);
}

QTEST_GUILESS_MAIN(FleetLinkTest)
#include "fleet_link_test.moc"
