#include "formats/iw_link.h"

#include "model/text.h"
#include "model/units.h"

#include <charconv>

namespace splitscope {

double radioRateMbps(std::string_view output) {
    constexpr std::string_view kLabel = "tx bitrate:";
    while (!output.empty()) {
        if (const auto line = trimmed(takeLine(output)); line.starts_with(kLabel)) {
            const auto value = trimmed(line.substr(kLabel.size()));
            double rate = 0;
            const auto unit = trimmed({std::from_chars(value.begin(), value.end(), rate).ptr, value.end()});
            return unit.starts_with("MBit/s") && rate > 0 && rate < 1e6 ? rate : kMissing;
        }
    }
    return kMissing;
}

} // namespace splitscope
