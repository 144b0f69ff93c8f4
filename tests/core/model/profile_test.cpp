#include "model/profile_json.h"
#include "model/text.h"
#include "model/units.h"
#include "support/checks.h"
#include "support/fixtures.h"

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsInputsToTheLayerBefore();
    void survivesARoundTripWithSeveralInputsAndOutputs();
    void refusesABrokenLayerByNameAndField_data();
    void refusesABrokenLayerByNameAndField();
    void refusesWhatIsNotAProfileOfThisVersion();
    void uploadsDrainThroughATraceThatRepeats();
    void showsMissingValuesAsADashAndControlCharactersAsSpaces();
};

namespace {

std::string profileWith(const std::string& secondLayer) {
    return R"({"input_bytes":100,"layers":[{"name":"a","edge_latency_ms":1,"cloud_latency_ms":1,"output_bytes":50},)" +
           secondLayer + "]}";
}

} // namespace

void ProfileTest::defaultsInputsToTheLayerBefore() {
    const auto profile =
        profileFromJson(profileWith(R"({"name":"b","edge_latency_ms":1,"cloud_latency_ms":1,"output_bytes":7})"));
    QCOMPARE(profile.bytesOf(profile.layers[0].inputs), 100);
    QCOMPARE(profile.bytesOf(profile.layers[1].inputs), 50);
}

void ProfileTest::survivesARoundTripWithSeveralInputsAndOutputs() {
    const auto profile =
        profileFromJson(R"({"model":"两个","basis":"Modeled","input_bytes":{"left":10,"right":20},"layers":[
        {"name":"split","edge_latency_ms":1.5,"cloud_latency_ms":0,"output_bytes":{"x":1,"y":2},
         "op":{"type":"Split","input_shapes":[[1,3]],"macs":0}},
        {"name":"join","edge_latency_ms":1,"cloud_latency_ms":2,"output_bytes":4.0,"inputs":["y","left","y"]}]})");
    QCOMPARE(profile.basis, Basis::Modelled);
    QCOMPARE(profile.bytesOf(profile.layers[0].inputs), 30);
    QCOMPARE(profile.bytesOf(profile.layers[1].inputs), 12);
    QVERIFY(profileFromJson(profileToJson(profile)) == profile);
    QCOMPARE(withInputBytes(profile, 300).tensors[0].bytes, 100);
}

void ProfileTest::refusesABrokenLayerByNameAndField_data() {
    QTest::addColumn<QString>("layer");
    QTest::addColumn<QString>("message");
    const QString rest = R"("cloud_latency_ms":1,"output_bytes":1})";
    QTest::newRow("negative") << R"({"name":"b","edge_latency_ms":-1,)" + rest
                              << R"(layer 2 "b": edge_latency_ms is -1)";
    QTest::newRow("missing") << R"({"name":"b",)" + rest << R"(layer 2 "b": edge_latency_ms is missing)";
    QTest::newRow("text") << R"({"name":"b","edge_latency_ms":"1",)" + rest << "edge_latency_ms must be a number";
    QTest::newRow("duplicate") << R"({"name":"a","edge_latency_ms":1,)" + rest << R"(layer 2 "a": name is a duplicate)";
    QTest::newRow("unknown input") << R"({"name":"b","inputs":["z"],"edge_latency_ms":1,)" + rest
                                   << R"(inputs names "z")";
    QTest::newRow("itself") << R"({"name":"b","inputs":["b"],"edge_latency_ms":1,)" + rest << "comes later";
    QTest::newRow("no object") << "3"
                               << "layer 2: name is missing";
}

void ProfileTest::refusesABrokenLayerByNameAndField() {
    QFETCH(QString, layer);
    QFETCH(QString, message);
    VERIFY_CONTAINS(errorOf([&] { return profileFromJson(profileWith(layer.toStdString())); }), message);
}

void ProfileTest::refusesWhatIsNotAProfileOfThisVersion() {
    VERIFY_CONTAINS(errorOf([] { return profileFromJson(R"({"version":2})"); }), "newer");
    VERIFY_CONTAINS(errorOf([] { return profileFromJson(R"({"format":"other"})"); }), "format");
    VERIFY_CONTAINS(errorOf([] { return profileFromJson(R"({"input_bytes":1,"layers":[]})"); }), "no layers");
    VERIFY_CONTAINS(errorOf([] { return profileFromJson("{\n\"a\": nope}"); }), "line 2");
    VERIFY_CONTAINS(errorOf([] { return profileFromJson(std::string(100'000, '[') + std::string(100'000, ']')); }),
                    "layers is missing");
}

void ProfileTest::uploadsDrainThroughATraceThatRepeats() {
    const auto trace = traceOf({8, 0, 16});
    QCOMPARE(trace.meanMbps(), 8.0);
    QCOMPARE(trace.meanMbps(2500, 3500), 12.0);
    VERIFY_NEAR(trace.uploadEndMs(0, 1e6), 1000, 1e-6);
    VERIFY_NEAR(trace.uploadEndMs(500, 1e6), 2250, 1e-6);
    VERIFY_NEAR(trace.uploadEndMs(2500, 1.5e6), 3500, 1e-6);
    QCOMPARE(traceOf({0}).uploadEndMs(0, 1), kNever);
}

void ProfileTest::showsMissingValuesAsADashAndControlCharactersAsSpaces() {
    QCOMPARE(formatMs(kMissing), "–");
    QCOMPARE(formatMs(1234.5), "1234 ms");
    QCOMPARE(formatBytes(999'900), "1 MB");
    QCOMPARE(printable("a\x1b[31m\n\u009b门"), "a [31m  门");
}

QTEST_GUILESS_MAIN(ProfileTest)
#include "profile_test.moc"
