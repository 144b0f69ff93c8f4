#include "formats/number_reader.h"
#include "formats/scanner.h"
#include "formats/traces/iperf.h"
#include "formats/traces/step_list.h"
#include "formats/traces/unit.h"

#include <map>

namespace splitscope::traces {
namespace {

bool has(std::string_view line, std::string_view part) {
    return line.find(part) != std::string_view::npos;
}

/// What follows "iperf3: ", if that is a failure.
std::optional<std::string_view> errorIn(std::string_view line) {
    constexpr std::string_view kProgram = "iperf3: ";
    const auto at = line.find(kProgram);
    if (at == std::string_view::npos || has(line.substr(0, at), "\"")) {
        return std::nullopt;
    }
    const auto message = trimmed(line.substr(at + kProgram.size()));
    const bool failure = has(message, "error") || has(message, "terminated") || has(message, "unexpectedly");
    return failure ? std::optional(message) : std::nullopt;
}

/// [  5][TX-C]   0.00-1.00   sec  1.00 MBytes  8.39 Mbits/sec ..., after whatever --timestamps or -T put in front.
struct Figures {
    std::string_view stream;
    std::string_view role;
    std::string_view interval;
    /// From the amount on.
    std::string_view rest;
};

std::optional<Figures> figuresIn(std::string_view line) {
    const auto seconds = line.find(" sec ");
    const auto close = line.rfind(']', seconds);
    const auto open = line.rfind('[', close);
    if (seconds == std::string_view::npos || close == std::string_view::npos || open == std::string_view::npos ||
        !has(line, "Bytes") || has(line.substr(0, open), "\"")) {
        return std::nullopt;
    }
    Figures figures{line.substr(open + 1, close - open - 1),
                    {},
                    trimmed(line.substr(close + 1, seconds - close - 1)),
                    line.substr(seconds + 5)};
    if (isOneOf(figures.stream, {"TX-C", "RX-C", "TX-S", "RX-S"})) {
        const auto before = line.substr(0, open);
        figures.role = std::exchange(figures.stream, before.substr(before.rfind('[') + 1));
    }
    return figures;
}

double mbpsOf(std::string_view text, double seconds) {
    Scanner scanner{text};
    const auto take = [&](const char* field, const char* suffix) {
        const double value = NumberReader().read(scanner.word(), field);
        const auto name = scanner.word();
        const auto unit = rateUnit(std::string(name) + suffix);
        if (!unit) {
            throw InputError("the unit of {} is \"{}\", which iperf3 does not print", field, name);
        }
        return std::pair(value, unit->mbps);
    };
    const auto [amount, megabits] = take("the transfer", "/sec");
    const auto [rate, mbps] = take("the rate", "");
    // Under too large an -f unit the rate has lost its digits, and the amount has not.
    return checkedMbps(rate < 1 ? amount * megabits / seconds : rate * mbps);
}

/// The rows of one test that share a role.
struct Lane {
    std::vector<IperfFlow::Interval> streams;
    std::vector<IperfFlow::Interval> sums;
    double lastStart = kMissing;
    bool offered = false;
    double arrived = kMissing;
};

class TextReader {
public:
    void read(std::string_view line) {
        if (const auto figures = figuresIn(line)) {
            readFigures(*figures);
        } else if (const auto error = errorIn(line)) {
            checkIperfError(*error, !tests_.empty() && test_.lanes.empty());
        } else if (has(line, "Connecting to host") || has(line, "Accepted connection")) {
            endTest();
            test_.side = has(line, "Accepted") ? Side::Server : Side::Client;
            test_.quoted = std::exchange(quoting_, false);
        } else if (has(line, "Server listening")) {
            endTest();
        } else if (has(line, "Server output:")) {
            quoting_ = true;
        } else if (has(line, "Reverse mode")) {
            test_.reverse = true;
        } else if (has(line, "[ ID]") && test_.lanes.empty()) {
            test_.udp = has(line, "Datagrams");
            test_.sends = has(line, "Retr") || (test_.udp && !has(line, "Jitter"));
        }
    }

    std::vector<IperfTest> finish() {
        endTest();
        return std::move(tests_);
    }

private:
    enum class Side : std::uint8_t { Unknown, Client, Server };

    struct Test {
        Side side = Side::Unknown;
        bool reverse = false;
        bool udp = false;
        /// What the columns or the summary show of this end.
        bool sends = false;
        bool receives = false;
        /// The server's account, at the end of the client's output.
        bool quoted = false;
        std::map<std::string_view, Lane> lanes;
        /// How far each stream has come, in seconds.
        std::map<std::pair<std::string_view, std::string_view>, double> reached;
    };

    void readFigures(const Figures& figures) {
        auto endText = figures.interval;
        const double start = NumberReader().read(trimmed(takeLine(endText, '-')), "the interval's start");
        const double end = NumberReader().read(trimmed(endText), "the interval's end");
        if (has(figures.rest, "(omitted)") || end <= start) {
            return;
        }
        const double mbps = mbpsOf(figures.rest, end - start);
        const std::pair stream(figures.stream, figures.role);
        const double reached = test_.reached[stream];
        // Old releases do not label a UDP summary, but it spans what has been reported already.
        if (has(figures.rest, "sender") || has(figures.rest, "receiver") ||
            (start == 0 && reached > 0 && end >= reached)) {
            readSummary(figures, mbps);
            return;
        }
        if (start == 0 && reached > 0) {
            const auto side = test_.side;
            endTest(); // The next test, in a log without the lines between them.
            test_.side = side;
        }
        test_.reached[stream] = end;
        auto& lane = test_.lanes[figures.role];
        lane.offered = test_.udp && !has(figures.rest, " ms ");
        if (figures.stream.starts_with("SUM")) {
            lane.sums.push_back({end - start, mbps});
        } else if (std::abs(start - lane.lastStart) < (end - start) / 2) {
            lane.streams.back().mbps += mbps;
        } else {
            lane.streams.push_back({end - start, mbps});
            lane.lastStart = start;
        }
    }

    void readSummary(const Figures& figures, double mbps) {
        if (has(figures.rest, "sender")) {
            test_.sends = test_.sends || mbps > 0;
            return;
        }
        test_.receives = test_.receives || (mbps > 0 && has(figures.rest, "receiver"));
        // Lost and total datagrams follow the jitter. A [SUM] row comes last, and so has the last word.
        if (const auto jitter = figures.rest.find(" ms "); jitter != std::string_view::npos) {
            Scanner scanner{trimmed(figures.rest.substr(jitter + 4))};
            const auto lost = static_cast<double>(scanner.number(INT64_MAX));
            scanner.expect("/");
            const auto total = static_cast<double>(scanner.number(INT64_MAX));
            test_.lanes[figures.role].arrived = scanner.failed || total == 0 ? kMissing : 1 - lost / total;
        }
    }

    [[nodiscard]] Direction directionOf(std::string_view role) const {
        if (!role.empty()) {
            return isOneOf(role, {"TX-C", "RX-S"}) ? Direction::Up : Direction::Down;
        }
        if (test_.reverse || (test_.side == Side::Server && test_.sends && !test_.receives)) {
            return Direction::Down;
        }
        return test_.side == Side::Unknown ? Direction::Unstated : Direction::Up;
    }

    void endTest() {
        IperfTest ended;
        for (auto& [role, lane] : test_.lanes) {
            ended.flow(directionOf(role)) = {std::move(lane.sums.empty() ? lane.streams : lane.sums), lane.offered,
                                             lane.arrived};
        }
        if (test_.quoted && !tests_.empty()) {
            tests_.back().correctWith(std::move(ended));
        } else if (!test_.lanes.empty()) {
            tests_.push_back(std::move(ended));
        }
        test_ = {};
    }

    Test test_;
    bool quoting_ = false;
    std::vector<IperfTest> tests_;
};

/// A pasted log may have tabs or no-break spaces for spaces, and any kind of line end.
std::string withPlainBlanks(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (Scanner scanner{text}; !scanner.rest.empty();) {
        if (scanner.skip("\t") || scanner.skip("\u00a0")) {
            plain += ' ';
        } else if (scanner.skip("\r\n") || scanner.skip("\r")) {
            plain += '\n';
        } else {
            plain += scanner.rest[0];
            scanner.rest.remove_prefix(1);
        }
    }
    return plain;
}

} // namespace

bool isIperfText(std::string_view text, bool besideJson) {
    constexpr std::size_t kHeadBytes = 8192;
    const auto head = withPlainBlanks(text.substr(0, kHeadBytes));
    for (std::string_view rest = head; !rest.empty();) {
        const auto line = takeLine(rest);
        const bool opens = has(line, "Connecting to host") || has(line, "Server listening on");
        if (figuresIn(line) || ((opens || errorIn(line)) && !besideJson)) {
            return true;
        }
    }
    return false;
}

TraceFile fromIperfText(std::string_view text, Direction chosen) {
    const auto plain = withPlainBlanks(text);
    TextReader reader;
    std::size_t number = 0;
    for (std::string_view rest = plain; !rest.empty();) {
        atPlace(fmt::format("line {}", ++number), [&] { reader.read(takeLine(rest)); });
    }
    return joinIperfTests(reader.finish(), chosen, "iperf3 text");
}

} // namespace splitscope::traces
