#include "formats/date_time.h"
#include "formats/trace_file.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/programs.h"

#include <QDirIterator>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachMahimahiPacketToTheMillisecondThatItEnds();
    void readsTwoColumnsHoweverTheyWereSaved();
    void namesTheCauseInABadTrace();
    void readsATableHoweverItWasSaved();
    void readsDatesInTheirCommonSpellings();
    void asksWhatTheFileLeavesOpen();
    void namesTheFileAndTheOptionsInAQuestion();
    void takesTheUplinkAndSaysWhenThereIsNone();
    void leavesOutWhatALoggerDidNotMeasure();
    void readsTheDirectionThatGNetTrackFilled();
    void readsStarlinkByItsOwnIntervals();
    void readsIperfJson();
    void readsIperfText();
    void refusesAnErrorOrAnEmptyTraceWithTheCause();
    void readsThePublicTracesWithoutAQuestion();
};

namespace {

/// The mean of each second, such as "2 4 1", so that one comparison covers the rates, their order and the length.
QString seconds(std::string_view text, const TraceChoices& choices = {}) {
    const auto trace = traceFileFromText(text, choices).trace;
    QStringList means;
    for (int second = 0; second < std::min(trace.durationMs() / 1000 - 1e-3, 99.0); ++second) {
        means << QString::number(trace.meanMbps(second * 1e3, second * 1e3 + 1e3), 'g', 4);
    }
    return means.join(' ');
}

std::string described(std::string_view text, const TraceChoices& choices = {}) {
    return traceFileFromText(text, choices).description;
}

QString refusal(std::string_view text, const TraceChoices& choices = {}) {
    return errorOf([&] { return traceFileFromText(text, choices); });
}

/// The options of the question about `choice`, or nothing if that is not asked.
QString asked(std::string TraceChoices::*choice, std::string_view text, const TraceChoices& choices = {}) {
    QStringList options;
    try {
        std::ignore = traceFileFromText(text, choices);
    } catch (const AmbiguousTrace& open) {
        for (const auto& option : open.choice == choice ? open.options : std::vector<std::string>()) {
            options << QString::fromStdString(option);
        }
    }
    return options.join('|');
}

std::string stream(int second, double mbps, const char* more = "") {
    return fmt::format(R"({{"start":{},"end":{},"bytes":{},"bits_per_second":-nan{}}})", second, second + 1,
                       mbps * 125'000, more);
}

std::string interval(const std::string& streams) {
    return R"({"streams":[)" + streams + R"(],"sum":{},"sum":{}})";
}

std::string report(const char* start, const std::string& intervals, const std::string& more = "") {
    return fmt::format("{{\"start\":{{{}}},\n\"intervals\":[{}]{}}}\n", start, intervals, more);
}

const std::string twoIntervals = interval(stream(0, 2)) + ',' + interval(stream(1, 4));
const std::string client = "Connecting to host lab, port 5201\n";
const std::string server = "Server listening on 5201\nAccepted connection from 10.0.0.2, port 40000\n";
const std::string twoRows = "[  5]   0.00-1.00   sec   244 KBytes  2.00 Mbits/sec\n"
                            "[  5]   1.00-2.00   sec   488 KBytes  4.00 Mbits/sec\n";

} // namespace

void TraceTest::givesEachMahimahiPacketToTheMillisecondThatItEnds() {
    const auto trace = traceFromText("0\n2\n2\n4\n");
    QCOMPARE(trace.durationMs(), 4.0);
    QCOMPARE(trace.bytesBy(1), 0.0);
    QCOMPARE(trace.bytesBy(3), 3000.0);
    QCOMPARE(trace.bytesBy(4), 6000.0);
}

void TraceTest::readsTwoColumnsHoweverTheyWereSaved() {
    for (const char* text : {"10 2.5\n10.5\t 4\n11.5 1\n", "Drive 3\n\ntime (s),Mbps\r\n10,2.5\r\n10.5,4\r\n11.5,1",
                             "10;2,5\n# tunnel\n10,5;4\n11,5;1;\n", "10\t2,5\n10,5\t4\n11,5\t1\n"}) {
        const auto trace = traceFromText(text);
        QCOMPARE(trace.durationMs(), 2500.0);
        QCOMPARE(trace.meanMbps(), 2.5);
    }
}

void TraceTest::namesTheCauseInABadTrace() {
    const auto error = [](const char* text) { return errorOf([&] { return traceFromText(text); }); };
    VERIFY_CONTAINS(error("0 1\n2 1\n1 1\n"), "line 3: the time goes back");
    VERIFY_CONTAINS(error("0 1\n1 -1\n"), "line 2: the rate");
    VERIFY_CONTAINS(error("nan 1\n1 1\n2 1\n"), "line 1: the time");
    VERIFY_CONTAINS(error("#DIV/0! 1\n1 1\n2 1\n"), "line 1: the time");
    VERIFY_CONTAINS(error("about 0 1\n1 1\n2 1\n"), "line 1");
    VERIFY_CONTAINS(error("kbps\n1\n2\n"), "kbps");
    VERIFY_CONTAINS(error("4.5\n3.2\n"), "line 1");
    VERIFY_CONTAINS(error("0 5\n"), "no length");
    VERIFY_CONTAINS(error("hello"), "no row");
}

void TraceTest::readsATableHoweverItWasSaved() {
    for (const char* text : {
             "time_ms,kbps\n0,2000\n1000,4000\n2000,1500\n",
             "Mbit/s;Elapsed (s)\n2;0\n4;1\n1,5;2\nAverage;2,5\n",
             "sep=;\nSite;North\nExported;2024-03-04;3\n\nt;ulKbps;dlKbps\n0;2.000,0;9\n1;4.000,0;9\n2;1.500,0;9\n",
             "time\trate\ns\tMB/s\n0\t0.25\n1\t0.5\n2\t0.1875\n",
             "# time (ms) rate (bps)\n0 2e6\n1000 4e6\n2000 1.5e6\n",
             "| time | uplink |\n|---|---|\n| 0 s | 2 Mbps |\n| 1 s | 4000 kbit/s |\n| 2 s | 1.5Mbps |\n",
             "ts,rtt_ms,Speed,ul_loss,bits_per_second\n1700000000000,9,50,0,2e6\n1700000001000,8,51,0,4e6\n"
             "1700000002000,9,52,0,1500000\n",
             "Date,Time,Upload (kbps)\n4/30/2024,11:59:59 PM,\"2,000.0\"\n5/1/2024,12:00:00 AM,\"4,000\"\n"
             "5/1/2024,12:00:01 AM,\"1,500\"\n",
             "when,elapsed_s,Mbps\n23:59:59,0,2\n00:00:00,1,4\nwhen,elapsed_s,Mbps\n00:00:01,2,1.5\nMade by a logger\n",
             "时间,上行速率(Mbps),下行速率(Mbps)\n2024年3月4日 10:00:02,1.5,9\n2024年3月4日 10:00:01,4,9\n2024年3月4日 "
             "10:00:00,2,9\n",
             "t,direction,mbps\n0,down,9\n0,up,2\n1,down,9\n1,up,4\n2,down,9\n2,up,1.5\n",
             "t;latitude;kbps\n0;51,9;2.000\n1;51,9;4.000\n2;51,9;1.500\n",
             "2,Mbits/sec\n4000,Kbits/sec\n1500000,bits/sec\n",
             R"([{"duration_ms":1000,"bandwidth_kbps":2000},{"duration_ms":1000,"bandwidth_kbps":4000},
                 {"duration_ms":1000,"bandwidth_kbps":1500,"latency_ms":20}])",
         }) {
        QString read;
        const auto error = errorOf([&] { return read = seconds(text); });
        QVERIFY2(read == "2 4 1.5", qPrintable(text + (" gave " + read + ", " + error)));
    }
}

void TraceTest::readsDatesInTheirCommonSpellings() {
    for (const char* text :
         {"2023-11-14T22:13:20Z", "2023-11-15 06:13:20.000+08:00", "2023-11-14 17:13:20-05", "2023.11.14_22.13.20",
          "2023-11-14_22-13-20", "14.11.2023 22:13:20", "14/11/23 22:13:20", "14-Nov-2023 22:13:20",
          "November 14, 2023 10:13:20 pm", "Tue Nov 14 22:13:20 UTC 2023", "Tue, 14 Nov 2023 22:13:20 GMT",
          "20231114T221320", "20231114221320", "[2023-11-14 22:13:20,000]"}) {
        QVERIFY2(readDateTime(text).value_or(DateTime()).time == kStart, text);
    }
    for (const char* text : {"2023-02-30 10:00:00", "11/14/2023 22:13:20", "1700000000", "1.5", "10.0.0.1", "May"}) {
        QVERIFY2(!readDateTime(text), text);
    }
}

void TraceTest::asksWhatTheFileLeavesOpen() {
    const char* text = "clock,tx,rx\n0,2000,1\n1000,4000,1\n";
    QCOMPARE(asked(&TraceChoices::column, text), "tx|rx");
    QCOMPARE(asked(&TraceChoices::column, text, {"other"}), "tx|rx");
    QVERIFY(asked(&TraceChoices::unit, text, {"tx"}).startsWith("Mbps|kbps|"));
    QCOMPARE(asked(&TraceChoices::timeColumn, text, {"tx", "", "kbps"}), "clock");
    QVERIFY(asked(&TraceChoices::timeColumn, text, {"tx", "clock", "kbps"}).startsWith("clock (ms)|clock (s)"));
    QCOMPARE(seconds(text, {"TX", "clock (ms)", "kbps"}), "2 4");
    QCOMPARE(seconds(text, {"2", "1 (ms)", "kbps"}), "2 4");

    QVERIFY(!asked(&TraceChoices::unit, "time,rate (mb/s)\n0,1\n1,1\n").isEmpty());
    QVERIFY(!asked(&TraceChoices::unit, "Drive log in kbps\n0 1\n1 1\n").isEmpty());
    QCOMPARE(asked(&TraceChoices::timeColumn, "time_a,time_b,mbps\n0,0,1\n1,2,1\n"), "time_a|time_b");
    QCOMPARE(asked(&TraceChoices::timeColumn, "date,mbps\n45355.5,1\n45355.5007,1\n"), "date (days)|date (s)");
    const char* days = "at,mbps\n01/02/2024 00:00,1\n01/03/2024 00:00,3\n";
    QCOMPARE(asked(&TraceChoices::timeColumn, days), "at (day first)|at (month first)");
    QCOMPARE(traceFileFromText(days, {"", "at (month first)"}).trace.durationMs(), 2 * 86'400e3);
    const char* clock = "at,mbps\n00:01,1\n00:02,3\n";
    QCOMPARE(asked(&TraceChoices::timeColumn, clock), "at (h:mm)|at (m:ss)");
    QCOMPARE(seconds(clock, {"", "at (m:ss)"}), "1 3");
}

void TraceTest::namesTheFileAndTheOptionsInAQuestion() {
    const auto path = writeScratch("open.csv", "time,wifi_mbps,lte_mbps\n0,1,2\n1,1,4\n");
    QVERIFY_THROWS_EXCEPTION(AmbiguousTrace, static_cast<void>(readTraceFile(path.toStdString()).trace));
    const auto message = errorOf([&] { return readTraceFile(path.toStdString()).trace; });
    VERIFY_CONTAINS(message, path + ": several columns");
    VERIFY_CONTAINS(message, R"("wifi_mbps" or "lte_mbps")");

    const auto refused = splitctl({"trace", path});
    QCOMPARE(refused.status, 2);
    VERIFY_CONTAINS(refused.errors, R"(give --column with "wifi_mbps" or "lte_mbps")");
    const auto answer = splitctl({"trace", path, "--column", "lte_mbps", "--json"}).json();
    QCOMPARE(answer["mean_mbps"].toDouble(), 3.0);
    VERIFY_CONTAINS(answer["description"].toString(), "lte_mbps");
}

void TraceTest::takesTheUplinkAndSaysWhenThereIsNone() {
    const char* both = "time,down_mbps,up_mbps\n0,9,1\n1,8,2\n";
    QCOMPARE(seconds(both), "1 2");
    QCOMPARE(seconds(both, {.direction = "downlink"}), "9 8");
    const char* down = "time,download_mbps\n0,9\n1,8\n";
    VERIFY_CONTAINS(described(down), "downlink");
    VERIFY_CONTAINS(refusal(down, {.direction = "uplink"}), "only the downlink");
}

void TraceTest::leavesOutWhatALoggerDidNotMeasure() {
    const char* log = "time,mbps\n10:00:00,1\n10:00:01,2\n10:00:02,-\n10:00:03,3\n10:00:03,5\n10:00:04,6\n"
                      "10:20:00,7\n10:20:01,0\n";
    QCOMPARE(seconds(log), "1 2 2 4 6 7 0");
    VERIFY_CONTAINS(described(log),
                    "1 row without a measurement; 1 repeated time spread out; 1 pause (20 min) left out");
    // A schedule means its long steps.
    const char* schedule = "0 1\n1 2\n2 9\n2 3\n62 4\n63 4\n";
    QCOMPARE(traceFromText(schedule).meanMbps(2000, 62'000), 3.0);
    VERIFY_CONTAINS(described(schedule), "held at the rate before");
}

void TraceTest::readsTheDirectionThatGNetTrackFilled() {
    const auto log = [](int down, int up) {
        return fmt::format("Timestamp\tSpeed\tCellID\tSNR\tDL_bitrate\tUL_bitrate\tState\n"
                           "2020.01.02_10.00.00\t40\t7\t-\t{0}\t{1}\tD\n2020.01.02_10.00.01\t41\t7\t-\t0\t0\tI\n"
                           "2020.01.02_10.00.02\t42\t7\t-\t{0}\t{1}\tD\n",
                           down, up);
    };
    QCOMPARE(seconds(log(8000, 100)), "8 8 8 8");
    VERIFY_CONTAINS(described(log(8000, 100)), "not capacity");
    QCOMPARE(seconds(log(8000, 100), {.direction = "up"}), "0.1 0.1 0.1 0.1");
    QCOMPARE(seconds(log(50, 3000)), "3 3 3 3");
    QCOMPARE(asked(&TraceChoices::direction, log(8000, 3000)), "uplink|downlink");
}

void TraceTest::readsStarlinkByItsOwnIntervals() {
    const char* text =
        "timestamp_start_dl,timestamp_end_dl,download,timestamp_start_ul,timestamp_end_ul,upload,Time(sec),Speed(m/s)\n"
        "2024-01-02 10:00:00,2024-01-02 10:00:01,90,2024-01-02 10:00:00,2024-01-02 10:00:02,12,5,30\n"
        "2024-01-02 10:00:05,2024-01-02 10:00:06,80,2024-01-02 10:00:05,2024-01-02 10:00:06,9,10,30\n";
    QCOMPARE(seconds(text), "12 12 9");
    QCOMPARE(seconds(text, {.direction = "down"}), "90 80");
    VERIFY_CONTAINS(described(text), "3 s between measurements left out");
}

void TraceTest::readsIperfJson() {
    const auto plain = report("", twoIntervals);
    QCOMPARE(seconds("warning: a block is large\n" + plain + plain), "2 4");
    QCOMPARE(seconds(plain + report(R"("cookie":"b")", twoIntervals)), "2 4 2 4");
    QCOMPARE(seconds(report("", interval(stream(0, 9, R"(,"omitted":true)")) + ',' +
                                    interval(stream(0, 1) + ',' + stream(0, 2)))),
             "3");
    const auto reverse = report(R"("test_start":{"reverse":1})", interval(stream(0, 9)));
    VERIFY_CONTAINS(described(reverse), "downlink");
    QCOMPARE(seconds(reverse + plain), "2 4");

    const auto bidir = interval(stream(0, 2, R"(,"sender":true)") + ',' + stream(0, 7, R"(,"sender":false)"));
    QCOMPARE(seconds(report("", bidir)), "2");
    QCOMPARE(seconds(report("", bidir), {.direction = "down"}), "7");
    QCOMPARE(seconds(report(R"("accepted_connection":{})", bidir)), "7");

    const char* udp = R"("test_start":{"protocol":"UDP"})";
    QCOMPARE(seconds(report(udp, twoIntervals, R"(,"end":{"sum":{"lost_percent":25}})")), "1.5 3");
    const auto received = report(R"("accepted_connection":{})", interval(stream(0, 1)));
    QCOMPARE(seconds(report(udp, twoIntervals, R"(,"server_output_json":)" + received)), "1");
    QCOMPARE(seconds("{\"event\":\"start\",\"data\":{}}\n{\"event\":\"interval\",\"data\":" + interval(stream(0, 5)) +
                     "}\n"),
             "5");
}

void TraceTest::readsIperfText() {
    const std::string summary = "- - - - -\n[  5]   0.00-2.00   sec   732 KBytes  3.00 Mbits/sec    0   sender\n";
    QCOMPARE(seconds(client + twoRows + summary + client + twoRows), "2 4 2 4");
    QCOMPARE(seconds(server + twoRows + "Server listening on 5201\niperf3: interrupt - the server has terminated\n"),
             "2 4");
    VERIFY_CONTAINS(described(server + twoRows), "; uplink");
    VERIFY_CONTAINS(described(server + twoRows + summary), "downlink");
    VERIFY_CONTAINS(described(client + "Reverse mode, remote host lab is sending\n" + twoRows), "downlink");
    QCOMPARE(seconds(client + "[  5] 0.00-1.00 sec 9 MBytes 75 Mbits/sec (omitted)\n"
                              "[10:00:01] [  5] 0.00-1.00 sec 1 MBytes 8 Mbits/sec\n"
                              "[10:00:01] [  7] 0.00-1.00 sec 1 MBytes 8 Mbits/sec\n"
                              "[10:00:01] [SUM] 0.00-1.00 sec 2 MBytes 16 Mbits/sec\n"),
             "16");
    QCOMPARE(
        seconds("[  5] 0.00-1.00 sec 1.00 MBytes 1024 KBytes/sec\n[  5] 1.00-2.00 sec 500 KBytes 0.00 Gbits/sec\n"),
        "8.389 4.096");

    const auto bidir = server + "[  5][RX-S] 0.00-1.00 sec 244 KBytes 2.00 Mbits/sec\n"
                                "[  8][TX-S] 0.00-1.00 sec 854 KBytes 7.00 Mbits/sec\n";
    QCOMPARE(seconds(bidir), "2");
    QCOMPARE(seconds(bidir, {.direction = "down"}), "7");

    const auto udp = client + "[ ID] Interval Transfer Bitrate Total Datagrams\n" + twoRows +
                     "[  5] 0.00-2.00 sec 732 KBytes 3.00 Mbits/sec 0.1 ms 100/400 (25%)\n";
    QCOMPARE(seconds(udp), "1.5 3");
    QCOMPARE(
        seconds(udp + "Server output:\n" + server + "[  5] 0.00-1.00 sec 122 KBytes 1.00 Mbits/sec 0.1 ms 1/2 (50%)\n"),
        "1");
}

void TraceTest::refusesAnErrorOrAnEmptyTraceWithTheCause() {
    VERIFY_CONTAINS(refusal(report("", twoIntervals, R"(,"error":"control socket has closed")")),
                    "control socket has closed");
    VERIFY_CONTAINS(refusal("iperf3: error - unable to connect to server: No route to host\n"), "No route to host");
    VERIFY_CONTAINS(refusal(client + twoRows + "iperf3: error - the server has terminated\n"),
                    "line 4: iperf3 reported");
    for (const auto& text : {client, report("", ""), std::string("[]"), std::string("time,mbps\n"),
                             std::string("time,mbps\n0,-\n1,n/a\n")}) {
        VERIFY_CONTAINS(refusal(text), "the trace is empty");
    }
    VERIFY_CONTAINS(refusal(report("", twoIntervals).substr(0, 60)), "not valid");
    VERIFY_CONTAINS(refusal(std::string(1'000'000, '[')), "nested");
    VERIFY_CONTAINS(refusal(R"({"layers":[]})"), "not a trace");
    VERIFY_CONTAINS(refusal(R"([{"duration_ms":1}])"), "period 1: bandwidth_kbps is missing");
    VERIFY_CONTAINS(refusal(client + twoRows, {.unit = "kbps"}), "no column or unit to choose");
    VERIFY_CONTAINS(refusal("t,iface,mbps\n0,eth0,1\n0,wlan0,2\n"), "eth0 and wlan0");
    VERIFY_CONTAINS(refusal("time,mbps\n0,1\nlink lost\n2,1\n"), "line 3");
    VERIFY_CONTAINS(refusal("about 2,Mbits/sec\n4,Mbits/sec\n4,Mbits/sec\n"), "line 1");
}

void TraceTest::readsThePublicTracesWithoutAQuestion() {
    const auto folder = projectPath("../shared/data/traces");
    if (!QDir(folder).exists()) {
        QSKIP("there is no public data beside the project");
    }
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const auto path = files.next();
        VERIFY_CONTAINS(errorOf([&] { return readTraceFile(path.toStdString()).trace; }),
                        path.contains("refused") ? "Connection refused" : "nothing was thrown");
    }
    VERIFY_NEAR(readTraceFile(folder.toStdString() + "/nyu_mets/bus57.csv").trace.meanMbps(), 7.212, 5e-4);
}

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
