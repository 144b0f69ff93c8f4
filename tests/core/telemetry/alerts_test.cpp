#include "formats/export.h"
#include "split/cost_model.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/query/alerts.h"
#include "telemetry/query/explanation.h"
#include "telemetry/record_encoder.h"

using namespace splitscope;
using namespace splitscope::test;

namespace {

TimeUs at(int second) {
    return kStart + second * kSecond;
}

/// A gateway that runs edge-only on a good link, with one kind of trouble between two moments.
std::string troubled(AlertKind kind, int from, int to, int last = 400) {
    std::string text =
        encodeRecord({kStart, "g", ProfileRecord{std::make_shared<const Profile>(bottleneckProfile())}}) + '\n';
    for (int second = 0; second <= last; ++second) {
        const auto has = [&](AlertKind trouble) { return trouble == kind && second >= from && second < to; };
        const auto add = [&](const RecordBody& body) {
            text += has(AlertKind::Stale) ? "" : encodeRecord({at(second), "g", body}) + '\n';
        };
        const double edgeMs = has(AlertKind::Drift) ? 420 : 210;
        add(LinkRecord{has(AlertKind::LinkCollapse) ? 0.3 : 10, kMissing, 0});
        add(FrameRecord{.split = 3,
                        .edgeMs = edgeMs,
                        .totalMs = has(AlertKind::Deadline) ? 2400 : edgeMs,
                        .chip = "c",
                        .instance = "1"});
        add(ChipRecord{"c", "1", 20, has(AlertKind::Starved) ? 900.0 : 30.0});
        if (has(AlertKind::Flapping)) {
            add(MigrationRecord{2, 3});
        }
    }
    return text;
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsRaisedAfterItsHoldAndEndsAfterwards_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("raisedAt");
        QTest::newRow("deadline") << 0 << "Deadline missed: up to 2400 ms" << 105;
        QTest::newRow("link") << 1 << "Link collapse: down to 0.3 Mbps" << 105;
        QTest::newRow("flapping") << 2 << "Flapping: 60 migrations in a minute" << 114;
        QTest::newRow("stale") << 3 << "Stale gateway: silent" << 109;
        QTest::newRow("drift") << 4 << "Profile drift: the edge is 100% slower" << 132;
        QTest::newRow("starved") << 5 << "Starved instance: c / 1 waits 900 µs" << 105;
    }

    void eachKindIsRaisedAfterItsHoldAndEndsAfterwards() {
        QFETCH(int, kind);
        QFETCH(QString, text);
        QFETCH(int, raisedAt);
        const auto data = loadLog(troubled(static_cast<AlertKind>(kind), 100, 160)).data;
        const auto rows = alertsIn(*data, data->extent, 10);
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(asQString(rows[0].text()), text);
        QCOMPARE(rows[0].state, AlertState::Ended);
        QCOMPARE(rows[0].alert.raised, at(raisedAt));
        QCOMPARE(alertSpans(*data->gateways[0], data->extent, data->extent.end, 100).size(), 1U);

        // Played back to a moment, it shows what a console that had only the records until then showed.
        for (const int second : {raisedAt - 1, raisedAt, 150}) {
            const auto live = loadLog(troubled(static_cast<AlertKind>(kind), 100, 160, second)).data;
            const TimeRange now{at(second), at(second)};
            QCOMPARE(alertsIn(*data, now, 1).size(), second < raisedAt ? 0U : 1U);
            QCOMPARE(alertsIn(*live, now, 1).size(), alertsIn(*data, now, 1).size());
        }
        const auto brief = loadLog(troubled(static_cast<AlertKind>(kind), 100, 104)).data;
        QVERIFY(alertsIn(*brief, brief->extent, 10).empty());
    }

    void anAlertCanBeAcknowledgedAndItsKindSilenced() {
        const auto log = troubled(AlertKind::Deadline, 100, 160);
        const auto stateAt = [](const std::string& text, int second) {
            return alertsIn(*loadLog(text).data, {at(second), at(second)}, 1).at(0);
        };
        const auto row = stateAt(log, 120);
        QCOMPARE(row.state, AlertState::Firing);
        QCOMPARE(stateAt(log + encodeRecord(row.acknowledgement()), 120).state, AlertState::Acknowledged);
        const auto silenced = log + encodeRecord(row.silence(at(110), 20 * kSecond));
        QCOMPARE(stateAt(silenced, 120).state, AlertState::Silenced);
        QCOMPARE(stateAt(silenced, 140).state, AlertState::Firing);
    }

    void aSlowdownIsPutDownToItsPartsAndTheSplit() {
        const auto data = loadLog(minuteLog()).data;
        const auto explanation = explain(*data, {"dock"}, {at(20), at(40) - 1});
        VERIFY_NEAR(explanation.slowdownMs(), 188, 1e-3);
        QCOMPARE(
            explanation.sentences().at(0),
            "Frames took 210 ms, 188 ms more than just before: edge +200 ms, link −10 ms, cloud −2 ms, waiting +0 ms.");
        // At the 0.5 Mbps that the link really had, the cut after l1 would have taken 212 ms.
        QCOMPARE(explanation.savingMs, 0.0);
        const auto stuck = loadLog(troubled(AlertKind::Drift, 100, 160)).data;
        VERIFY_NEAR(explain(*stuck, {"g"}, {at(10), at(50)}).savingMs, 210 - 22, 1e-3);
        QCOMPARE(explain(*stuck, {"g"}, stuck->extent).slowest->server->name, "1");
    }

    void aSplitThatKeptUpWithItsLinkLeavesNothingToSaveOverHours() {
        std::string log =
            encodeRecord({at(0), "g", ProfileRecord{std::make_shared<const Profile>(bottleneckProfile())}}) + '\n';
        const CostModel model(bottleneckProfile());
        for (int second = 0; second < 20'000; ++second) {
            const Link link{second / 3 % 2 == 0 ? 0.1 : 100.0, 0};
            const auto split = model.bestSplit(link);
            log += encodeRecord({at(second), "g", LinkRecord{link.mbps, link.mbps, 0}}) + '\n';
            log += encodeRecord({at(second), "g",
                                 FrameRecord{.split = static_cast<double>(split),
                                             .totalMs = model.latency(split, link).totalMs()}}) +
                   '\n';
        }
        const auto data = loadLog(log).data;
        VERIFY_NEAR(explain(*data, {"g"}, data->extent).savingMs, 0, 1e-3);
    }

    void exportsKeepTheRangeAndKeepTextAsText() {
        const std::string name = "=1+1<i>\"";
        std::string text = minuteLog() + "{\"type\":\"novel\",\"t\":1700000025,\"gateway\":\"dock\"}\n";
        text += encodeRecord({at(25), name, FrameRecord{.totalMs = 1}}) + '\n' +
                encodeRecord({at(25), name, NoteRecord{"<script>"}});
        const auto log = writeScratch("source.jsonl", text).toStdString();
        const auto exported = [&](const char* file, std::optional<StreamId> stream) {
            exportRange(
                {{log}, loadLog(text).data, {at(20), at(30)}, std::move(stream), scratchPath(file).toStdString()});
            return readAll(scratchPath(file));
        };
        const auto part = loadLog(exported("part.jsonl.zst", StreamId{"dock"}).toStdString()).data;
        QVERIFY(part->extent == (TimeRange{at(20), at(30)}));
        QCOMPARE(part->totals.frames, 101U);
        QCOMPARE(part->find({"dock"}).stream->profiles.size(), 1U);
        QVERIFY(exported("part.jsonl", {}).contains("novel"));
        const auto table = exported("part.csv", {});
        QVERIFY(table.contains("2023-11-14T22:13:40.000000Z,\"dock\",\"main\",3,210,0,0,210,,ok"));
        QVERIFY(table.contains(",\"'=1+1<i>\"\"\","));
        const auto report = exported("part.html", StreamId{name});
        QVERIFY(report.contains("&#60;script&#62;") && !report.contains("<script") && !report.contains("<i>") &&
                !report.contains("src="));
        VERIFY_CONTAINS(errorOf([&] { return exported("part.csv", {}); }), "exists");
        VERIFY_CONTAINS(errorOf([&] {
                            return exportRange({{log}, nullptr, {}, {}, log, Overwrite::Allow});
                        }),
                        "the log being read");
    }
};

QTEST_GUILESS_MAIN(AlertsTest)
#include "alerts_test.moc"
