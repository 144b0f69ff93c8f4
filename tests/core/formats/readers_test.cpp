#include "formats/profile_file.h"
#include "formats/trace_file.h"
#include "support/checks.h"
#include "support/fixtures.h"

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void readsATableHoweverItWasSaved_data();
    void readsATableHoweverItWasSaved();
    void readsBranchesFromATable();
    void namesTheCauseInABadTable();
    void givesEachMahimahiPacketToTheMillisecondThatItEnds();
    void readsTwoColumnsHoweverTheyWereSaved();
    void namesTheCauseInABadTrace();
};

void ReadersTest::readsATableHoweverItWasSaved_data() {
    QTest::addColumn<QString>("text");
    QTest::newRow("clean") << "name,edge_latency_ms,cloud_latency_ms,output_bytes\nl1,1250.5,0.125,802816\nl2,2,1,40\n";
    QTest::newRow("European") << "\ufeffsep=;\r\nEdge latency (ms);Cloud MS;Output "
                                 "bytes;Layer;\r\n1.250,5;0,125;802.816;l1;\r\n;;;;\r\n2;1;40;l2;";
    QTest::newRow("report") << "Timings, March\r\rname\tedge_ms\tcloud_ms\tbytes\r\tms\tms\tB\r\"l1\"\t1,250.5 "
                               "ms\t1.25e-1\t802 816\rl2\t2\t1\t40.0\rTotal\t1252.5\t1.125\t802856";
}

void ReadersTest::readsATableHoweverItWasSaved() {
    QFETCH(QString, text);
    QVERIFY(readProfile(writeScratch("chain.CSV", text.toStdString()).toStdString(), 9) ==
            chainProfile(9, {{1250.5, 0.125, 802'816}, {2, 1, 40}}));
}

void ReadersTest::readsBranchesFromATable() {
    const auto profile = profileFromCsv("edge_ms,cloud_ms,bytes,inputs\n1,1,10\n1,1,20,layer_1 | $input\n", 5);
    QCOMPARE(profile.bytesOf(profile.layers[1].inputs), 15);
}

void ReadersTest::namesTheCauseInABadTable() {
    const auto error = [](const std::string& rows) {
        return errorOf([&] { return profileFromCsv("name;edge_ms;cloud_ms;bytes\n" + rows, 1); });
    };
    VERIFY_CONTAINS(error("a;1;1;1\n\nb;;1;1"), R"(line 4, layer "b": edge_latency_ms is missing)");
    VERIFY_CONTAINS(error("a;1;n/a;1"), R"(cloud_latency_ms is "n/a")");
    VERIFY_CONTAINS(error("a;1,234;1;1"), "decimals or thousands");
    VERIFY_CONTAINS(error("a;1;1;1;5"), "5 cells");
    VERIFY_CONTAINS(error("\"a;1;1;1"), "never closes");
    VERIFY_CONTAINS(errorOf([] { return profileFromCsv("edge_ms,bytes\n1,1", 1); }), "cloud_latency_ms");
    const auto path = writeScratch("t.csv", "edge_ms,cloud_ms,bytes\n1,1,1").toStdString();
    QVERIFY_THROWS_EXCEPTION(InputSizeNeeded, static_cast<void>(readProfile(path)));
    VERIFY_CONTAINS(errorOf([] { return readProfile(writeScratch("u.csv", "\xff\xfe").toStdString()); }), "UTF-8");
}

void ReadersTest::givesEachMahimahiPacketToTheMillisecondThatItEnds() {
    const auto trace = traceFromText("0\n2\n2\n4\n");
    QCOMPARE(trace.durationMs(), 4.0);
    QCOMPARE(trace.bytesBy(1), 0.0);
    QCOMPARE(trace.bytesBy(3), 3000.0);
    QCOMPARE(trace.bytesBy(4), 6000.0);
}

void ReadersTest::readsTwoColumnsHoweverTheyWereSaved() {
    for (const char* text : {"10 2.5\n10.5\t 4\n11.5 1\n", "Drive 3\n\ntime (s),Mbps\r\n10,2.5\r\n10.5,4\r\n11.5,1",
                             "10;2,5\n# tunnel\n10,5;4\n11,5;1;\n", "10\t2,5\n10,5\t4\n11,5\t1\n"}) {
        const auto trace = traceFromText(text);
        QCOMPARE(trace.durationMs(), 2500.0);
        QCOMPARE(trace.meanMbps(), 2.5);
    }
}

void ReadersTest::namesTheCauseInABadTrace() {
    const auto error = [](const char* text) { return errorOf([&] { return traceFromText(text); }); };
    VERIFY_CONTAINS(error("0 1\n2 1\n1 1\n"), "line 3: the time goes back");
    VERIFY_CONTAINS(error("0 1\n1 -1\n"), "line 2: the rate");
    VERIFY_CONTAINS(error("nan 1\n1 1\n2 1\n"), "line 1: the time");
    VERIFY_CONTAINS(error("#DIV/0! 1\n1 1\n2 1\n"), "line 1: the time");
    VERIFY_CONTAINS(error("about 0 1\n1 1\n2 1\n"), "line 1");
    VERIFY_CONTAINS(error("time,kbps\n0,1\n1,1\n"), "kbps");
    VERIFY_CONTAINS(error("4.5\n3.2\n"), "line 1");
    VERIFY_CONTAINS(error("0 5\n"), "no length");
    VERIFY_CONTAINS(error("hello"), "no row");
}

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
