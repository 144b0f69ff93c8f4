#include "formats/traces/iperf.h"

#include <utility>

namespace splitscope::traces {
namespace {

using Json = nlohmann::json;

bool isSet(const Json& flag) {
    return flag == true || flag == 1;
}

bool isReport(const Json& document) {
    return document.contains("intervals") || document.contains("error") || document.contains("event");
}

/// Streams come first, because some releases give both of a --bidir test's sums the same key.
std::vector<const Json*> partsOf(const Json& interval) {
    std::vector<const Json*> parts;
    for (const auto& stream : member(interval, "streams")) {
        parts.push_back(&stream);
    }
    const bool hasStreams = !parts.empty();
    for (const char* key : {"sum", "sum_bidir_reverse"}) {
        if (!hasStreams && interval.contains(key)) {
            parts.push_back(&interval[key]);
        }
    }
    if (parts.empty()) {
        throw InputError("it has neither streams nor a sum");
    }
    return parts;
}

void addInterval(IperfTest& test, const Json& interval, const Json& start) {
    const auto& settings = member(start, "test_start");
    const bool onServer = start.contains("accepted_connection");
    const bool reverse = isSet(member(settings, "reverse"));
    std::array<bool, 3> opened{};
    for (const auto* part : partsOf(interval)) {
        const double seconds = numberAt(*part, "end") - numberAt(*part, "start");
        if (isSet(member(*part, "omitted")) || seconds <= 0) {
            continue;
        }
        const auto& sender = member(*part, "sender");
        const bool down = reverse || (sender.is_boolean() && sender == onServer);
        const auto direction = down ? Direction::Down : Direction::Up;
        auto& flow = test.flow(direction);
        flow.offered = member(settings, "protocol") == "UDP" && down == onServer;
        if (!std::exchange(opened.at(static_cast<std::size_t>(direction)), true)) {
            flow.intervals.push_back({seconds, 0});
        }
        // Bytes are exact, and are there when the rate is nan.
        const bool hasBytes = !member(*part, "bytes").is_null();
        flow.intervals.back().mbps +=
            (hasBytes ? numberAt(*part, "bytes") * 8 / seconds : numberAt(*part, "bits_per_second")) / 1e6;
    }
}

IperfTest readTest(const Json& report) {
    IperfTest test;
    std::size_t number = 0;
    for (const auto& interval : member(report, "intervals")) {
        atPlace(fmt::format("interval {}", ++number), [&] { addInterval(test, interval, member(report, "start")); });
    }
    // Only the client hears of the other end's losses.
    for (const char* key : {"sum", "sum_received"}) {
        if (const auto& lost = member(member(member(report, "end"), key), "lost_percent"); lost.is_number()) {
            test.flow(Direction::Up).arrived = 1 - lost.get<double>() / 100;
        }
    }
    return test;
}

/// One for each test, whether it came whole, in a list (jq -s), or as the events of --json-stream.
std::vector<Json> reportsIn(const Documents& documents) {
    std::vector<Json> reports;
    for (const auto& document : documents) {
        const auto& event = member(document, "event");
        if (document.is_array()) {
            reports.insert(reports.end(), document.begin(), document.end());
        } else if (!event.is_string()) {
            reports.push_back(document);
        } else {
            if (event == "start" || reports.empty() || !reports.back().is_object() || reports.back().contains("end")) {
                reports.push_back(Json::object());
            }
            if (event != "interval") {
                reports.back()[event.get<std::string>()] = member(document, "data");
            } else if (auto& intervals = reports.back()["intervals"]; intervals.is_null() || intervals.is_array()) {
                intervals.push_back(member(document, "data"));
            }
        }
    }
    return reports;
}

} // namespace

bool isIperfJson(const Documents& documents) {
    return std::ranges::any_of(documents, [](const Json& document) {
        return isReport(document.is_array() && !document.empty() ? document[0] : document);
    });
}

TraceFile fromIperfJson(const Documents& documents, Direction chosen) {
    if (!isIperfJson(documents)) {
        throw InputError("this JSON is not a trace: it has neither iperf3's intervals nor sabre's list of periods");
    }
    std::vector<IperfTest> tests;
    const Json* previous = nullptr;
    const auto reports = reportsIn(documents);
    for (const auto& report : reports) {
        const auto& intervals = member(report, "intervals");
        if (const auto& error = member(report, "error"); !error.is_null()) {
            checkIperfError(error.is_string() ? error.get<std::string>() : "no cause given",
                            !tests.empty() && intervals.empty());
        }
        // Some releases print the document twice.
        if (previous == nullptr || member(*previous, "intervals") != intervals ||
            member(*previous, "start") != member(report, "start")) {
            tests.push_back(readTest(report));
            tests.back().correctWith(readTest(member(report, "server_output_json")));
        }
        previous = &report;
    }
    return joinIperfTests(std::move(tests), chosen, "iperf3 JSON");
}

} // namespace splitscope::traces
