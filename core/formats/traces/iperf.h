#pragma once

#include "formats/traces/direction.h"
#include "formats/traces/json_documents.h"
#include "model/units.h"

#include <array>

namespace splitscope::traces {

/// What one end of one test measured in one direction.
struct IperfFlow {
    struct Interval {
        double seconds;
        double mbps;
    };

    std::vector<Interval> intervals;
    /// A UDP sender reports what it offered, whether or not that arrived.
    bool offered = false;
    /// The share of the offer that the receiver got, if the summary says.
    double arrived = kMissing;
};

struct IperfTest {
    std::array<IperfFlow, 3> flows;

    [[nodiscard]] IperfFlow& flow(Direction direction) { return flows.at(static_cast<std::size_t>(direction)); }
    /// With --get-server-output, the server's account takes the place of a mere offer.
    void correctWith(IperfTest server);
};

/// Refuses the file with iperf3's own words, unless they only say that an idle server was stopped.
void checkIperfError(std::string_view message, bool afterTheTests);

/// The tests of one direction, end to end.
[[nodiscard]] TraceFile joinIperfTests(std::vector<IperfTest> tests, Direction chosen, const char* format);

/// Beside JSON, only rows of figures make it so.
[[nodiscard]] bool isIperfText(std::string_view text, bool besideJson);
[[nodiscard]] TraceFile fromIperfText(std::string_view text, Direction chosen);

[[nodiscard]] bool isIperfJson(const Documents& documents);
[[nodiscard]] TraceFile fromIperfJson(const Documents& documents, Direction chosen);

} // namespace splitscope::traces
