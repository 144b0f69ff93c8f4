#include "formats/traces/sabre.h"

#include "formats/traces/direction.h"
#include "formats/traces/step_list.h"

namespace splitscope::traces {

TraceFile fromSabre(const Documents& documents) {
    StepList steps;
    std::size_t number = 0;
    for (const auto& periods : documents) {
        for (const auto& period : periods) {
            atPlace(fmt::format("period {}", ++number), [&] {
                const double lengthMs = numberAt(period, "duration_ms");
                if (lengthMs < 0) {
                    throw InputError("duration_ms is {}, below zero", lengthMs);
                }
                steps.holdFor(lengthMs, checkedMbps(numberAt(period, "bandwidth_kbps") / 1e3));
            });
        }
    }
    if (number == 0) {
        throw InputError("the trace is empty: its list holds no periods");
    }
    // sabre simulates a video player, so its network is the one that the player downloads over.
    return {steps.finish(), fmt::format("sabre JSON in kbps; {}", describe(Direction::Down))};
}

} // namespace splitscope::traces
