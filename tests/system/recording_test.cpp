#include "net/live_sources.h"
#include "support/broker.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/compression.h"
#include "telemetry/record_encoder.h"

#include <QDir>
#include <QJsonArray>
#include <QTcpSocket>

#include <deque>
#include <random>

using namespace splitscope;
using namespace splitscope::test;

namespace {

/// A recorder, and a connection that feeds it numbered frames.
struct Fed {
    explicit Fed(const QStringList& options)
        : program(programPath("splitctl"), QStringList{"record", "--listen", "127.0.0.1:0"} + options) {
        socket.connectToHost(QHostAddress::LocalHost, QUrl(program.announcedUrl()).port());
        socket.waitForConnected();
    }

    void send(int frames) {
        for (; frames > 0; --frames) {
            socket.write(encodeRecord({wallClock(), "g", FrameRecord{.totalMs = 250}, "main", "b", sent++})
                             .append("\n")
                             .c_str());
        }
        socket.flush();
    }

    Background program;
    QTcpSocket socket;
    qint64 sent = 0;
};

QStringList logsIn(const QString& folder) {
    QStringList paths;
    for (const auto& file : QDir(folder).entryInfoList({"*.jsonl", "*.jsonl.zst"})) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void aKillAtAnyMomentLosesAtMostTheLastSecond() {
        constexpr int kRecorders = 10;
        std::mt19937_64 random(11);
        for (int round = 0; round < 10; ++round) {
            std::deque<Fed> recorders;
            std::vector<TimeUs> lifetimes;
            for (int index = 0; index < kRecorders; ++index) {
                recorders.emplace_back(QStringList{
                    "--folder", scratchPath(QString("killed-%1-%2").arg(round).arg(index)), "--file-mb", "0.02"});
                lifetimes.push_back(kSecond + static_cast<TimeUs>(random() % kSecond));
            }
            const TimeUs started = steadyClock();
            std::vector<qint64> sentEarly(kRecorders);
            for (bool alive = true; std::exchange(alive, false); QTest::qWait(3)) {
                for (std::size_t index = 0; index < recorders.size(); ++index) {
                    const TimeUs left = lifetimes[index] - (steadyClock() - started);
                    sentEarly[index] = left > kSecond ? recorders[index].sent : sentEarly[index];
                    left > 0 ? recorders[index].send(5) : recorders[index].program.process().kill();
                    alive = alive || left > 0;
                }
            }
            for (int index = 0; index < kRecorders; ++index) {
                recorders[static_cast<std::size_t>(index)].program.kill();
                const auto logs = logsIn(scratchPath(QString("killed-%1-%2").arg(round).arg(index)));
                const auto json = splitctl(QStringList{"inspect", "--json"} + logs).json();
                QVERIFY(json["frames"].toInteger() > sentEarly[static_cast<std::size_t>(index)]);
                QCOMPARE(json["missing"].toInt(), 0);
                QVERIFY(json["skipped"].toInt() <= 1);
            }
        }
    }

    void rotatesCompressesAndDeletesOnlyItsOwnOldFiles() {
        const auto folder = scratchPath("kept");
        QDir().mkpath(folder);
        const QString old = "auto-20200101-000000-0123456789ab-00001";
        const QStringList saved{"mine.jsonl", old + " (copy).jsonl", "auto-incident.jsonl.zst"};
        for (const auto& name : saved + QStringList{old + ".jsonl.zst"}) {
            QFile file(writeScratch("kept/" + name, "x"));
            QVERIFY(file.open(QFile::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addDays(-15), QFile::FileModificationTime));
        }
        Fed recorder({"--folder", folder, "--file-mb", "0.01"});
        recorder.socket.write(encodeRecord({wallClock(), "g", HelloRecord{.simulated = true}}).append("\n").c_str());
        const auto packed = [&] { return QDir(folder).entryInfoList({"auto-2[0-9]*-0000[2-9].jsonl.zst"}); };
        QTRY_VERIFY_WITH_TIMEOUT((recorder.send(100), packed().size() >= 2), kPatienceMs);
        QVERIFY(splitctl({"inspect", packed().back().filePath(), "--json"}).json()["simulated"].toBool());
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder).exists(old + ".jsonl.zst"), kPatienceMs);
        for (const auto& name : saved) {
            QCOMPARE(readAll(folder + '/' + name), "x");
        }
    }

    void aFullDiskIsAnAlertAndTheMetricsGoOn() {
        const auto port = freePort();
        Fed recorder({"--log", "/dev/full", "--metrics", QString("127.0.0.1:%1").arg(port)});
        recorder.socket.write(encodeRecord({wallClock(), "odd \"name\"\\", LinkRecord{8}}).append("\n").c_str());
        recorder.send(7);
        const auto scrape = [&] {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, port);
            socket.write("GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n");
            QByteArray answer;
            while (!answer.contains("TYPE splitscope_alert") && socket.waitForReadyRead(kPatienceMs)) {
                answer += socket.readAll();
            }
            return answer.mid(answer.indexOf("\r\n\r\n") + 4);
        };
        QTRY_VERIFY_WITH_TIMEOUT(scrape().contains("\nsplitscope_frames_total 7\n"), kPatienceMs);
        const auto metrics = scrape();
        QVERIFY(metrics.contains("\nsplitscope_recording_failed 1\n"));
        QVERIFY(metrics.contains("splitscope_latency_p50_seconds{gateway=\"g\",stream=\"main\"} 0.25\n"));
        Background promtool("promtool", {"check", "metrics"});
        promtool.process().write(metrics);
        const auto checked = promtool.wait();
        QVERIFY2(checked.status == 0, qPrintable(checked.errors));
        const auto finished = recorder.program.interrupt();
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.errors, "No space left");
    }

    void aGatewayThatFloodsTheBrokerIsRefusedAndTheOthersAreHeard() {
        const Broker broker;
        Session session(only(connectTo({Url::parse(broker.url().toStdString())})));
        QTRY_VERIFY_WITH_TIMEOUT(session.state().firstIn(SourceState::Live) != nullptr, kPatienceMs);
        const auto publish = [&](const QString& gateway, const std::string& payload, int times) {
            return run("mosquitto_pub",
                       {"-p", QString::number(broker.port()), "-q", "1", "-t", "splitscope/" + gateway + "/records",
                        "-f", writeScratch("payload", payload), "--repeat", QString::number(times)})
                .status;
        };
        QCOMPARE(publish("noisy", compress(std::string(15'000'000, 'x'), 1), 200), 0);
        QCOMPARE(publish("quiet", encodeRecord({wallClock(), "quiet", FrameRecord{.totalMs = 1}}), 1), 0);
        QTRY_COMPARE_WITH_TIMEOUT(session.state().data->totals.frames, 1U, 3 * kPatienceMs);
        QVERIFY(std::ranges::any_of(session.state().skipped.examples, [](const std::string& why) {
            return why.ends_with("over the limit of 4 MB a second for a gateway");
        }));
    }

    void explainsComparesAndListsAlertsFromTheCommandLine() {
        const auto log = writeScratch("minute.jsonl", minuteLog());
        const auto explained =
            splitctl({"explain", log, "--gateway", "dock", "--from", "20", "--to", "2023-11-14T22:13:59.95Z", "--json"})
                .json();
        VERIFY_NEAR(explained["slowdown_ms"].toObject()["edge"].toDouble(), 200, 1e-3);
        const auto part = scratchPath("part.jsonl");
        QCOMPARE(splitctl({"export", log, "--to", "10", "--output", part}).status, 0);
        VERIFY_NEAR(splitctl({"compare", log, part, "--gateway", "dock", "--json"})
                        .json()["b"]
                        .toObject()["mean_ms"]
                        .toDouble(),
                    22, 1e-3);
        QCOMPARE(splitctl({"alerts", log, "--json"}).json()["alerts"].toArray().size(), 2);
        QCOMPARE(splitctl({"alerts", log, "--deadline-ms", "100", "--json"}).json()["alerts"].toArray().size(), 3);
        VERIFY_CONTAINS(splitctl({"explain", log}).errors, "choose one with --gateway");
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"

#include <QUrl>
