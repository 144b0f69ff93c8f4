#include "formats/kernels.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/programs.h"

#include <QJsonArray>

#include <fmt/core.h>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void aKernelIsSubmittedAtItsLaunchOrElseItsStart();
    void aTraceWithoutKernelsIsRefusedWithTheCause();
    void aListIsReadInItsStatedUnit();
    void theCommandLineSchedulesAGzippedTraceWithATrainedPolicy();
};

namespace {

constexpr std::string_view kTrace = R"({"traceEvents": [
 {"ph": "X", "cat": "kernel", "name": "add", "ts": 1700000000000130.5, "dur": 2.25, "args": {"stream": 7, "correlation": 2}},
 {"ph": "X", "cat": "Kernel", "name": "conv", "ts": 1700000000000110, "dur": 20, "args": {"stream": 7, "correlation": 1}},
 {"ph": "X", "cat": "kernel", "name": "conv", "ts": 1700000000000150, "dur": 21, "args": {"stream": 7, "correlation": 3}},
 {"ph": "X", "cat": "kernel", "name": "sum", "ts": 1700000000000200, "dur": 9, "args": {"stream": 9, "correlation": 4}},
 {"ph": "X", "cat": "gpu_memcpy", "ts": 1700000000000001, "dur": 50, "args": {"stream": 7}},
 {"ph": "X", "cat": "Runtime", "ts": 1700000000000100, "dur": 4, "args": {"correlation": 1}},
 {"ph": "X", "cat": "cuda_runtime", "ts": 1700000000000105.5, "dur": 4, "args": {"correlation": 2}},
 {"ph": "X", "cat": "cuda_runtime", "ts": 1700000000000203, "dur": 4, "args": {"correlation": 4}}]})";

std::string textOf(const TaskStream& stream) {
    auto text = stream.name;
    for (const auto& [submitUs, durationUs, kernel] : stream.tasks) {
        text += fmt::format(", {}@{}+{}", kernel, submitUs, durationUs);
    }
    return text;
}

} // namespace

void KernelsTest::aKernelIsSubmittedAtItsLaunchOrElseItsStart() {
    const auto streams = kernelsFromTrace(kTrace, "run");
    QCOMPARE(streams.size(), 2U);
    QCOMPARE(textOf(streams[0]), "run stream 7, 0@0+20, 1@5.5+2.25, 0@50+21");
    QCOMPARE(textOf(streams[1]), "run stream 9, 0@100+9");
}

void KernelsTest::aTraceWithoutKernelsIsRefusedWithTheCause() {
    const auto errorFor = [](std::string_view json) { return errorOf([&] { return kernelsFromTrace(json, "run"); }); };
    VERIFY_CONTAINS(errorFor(R"([{"cat": "cpu_op", "ts": 1, "dur": 2}, 7])"), "none of its 2 events is a kernel");
    VERIFY_CONTAINS(errorFor(R"([{"cat": "kernel", "ts": 1}])"), "event 1");
    VERIFY_CONTAINS(errorFor(R"({"layers": []})"), "no traceEvents");
    VERIFY_CONTAINS(errorFor(kTrace.substr(0, 200)), "not one whole JSON document");
}

void KernelsTest::aListIsReadInItsStatedUnit() {
    const auto read = [](std::string_view text) { return textOf(kernelsFromList(text, "list")); };
    const std::string expected = "list, 0@0+1.5, 1@0+20, 0@0+2";
    QCOMPARE(read("Name,SM_usage,Duration\na,1,1500\n\"b<1,2>\",1,20000\na,1,2000\n"), expected);
    QCOMPARE(read("My kernels\r\n\r\nKERNEL;Duration (µs)\r\na;1,5\r\nb;20\r\n;\r\na;2\r\nTotal;23,5\r\n"), expected);
    VERIFY_CONTAINS(errorOf([&] { return read("name,duration\na,1\n"); }), "states no unit");
    VERIFY_CONTAINS(errorOf([&] { return read("name,duration_us\nb<1,2>,3\n"); }), "line 2 has 3 cells");
    VERIFY_CONTAINS(errorOf([&] { return read("name,duration_us\na,-3\n"); }), "impossible");
}

void KernelsTest::theCommandLineSchedulesAGzippedTraceWithATrainedPolicy() {
    const auto policy = scratchPath("policy.json");
    QCOMPARE(splitctl({"train", "--steps", "0", "--task-view", "2", "--output", policy, "--json"})
                 .json()["curve"]
                 .toArray()
                 .size(),
             1);
    VERIFY_CONTAINS(splitctl({"train", "--output", policy}).errors, "the file exists");
    const auto trace = writeScratch("run.json", kTrace);
    QCOMPARE(run("gzip", {trace}).status, 0);
    const auto schedulers =
        splitctl({"schedule", trace + ".gz", "sparse:2", "--policy", policy, "--json"}).json()["schedulers"].toObject();
    QCOMPARE(schedulers.size(), 6);
    QCOMPARE(schedulers["vlfs"]["instances"][3]["name"].toString(), "run stream 9");
    QVERIFY(schedulers["quota"]["mean_wait_us"].toDouble() >= 2.5);
    QVERIFY(schedulers["quota"]["mean_wait_us"].toDouble() <= schedulers["round-robin"]["mean_wait_us"].toDouble());
    const auto cut = splitctl({"schedule", writeScratch("cut.json.gz", readAll(trace + ".gz").left(90).toStdString())});
    QCOMPARE(cut.status, 2);
    VERIFY_CONTAINS(cut.errors, "cut short");
}

QTEST_GUILESS_MAIN(KernelsTest)
#include "kernels_test.moc"
