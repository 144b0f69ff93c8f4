#include "formats/profile_file.h"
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

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
