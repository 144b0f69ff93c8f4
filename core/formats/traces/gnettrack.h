#pragma once

#include "formats/traces/column.h"

namespace splitscope::traces {

/// G-NetTrack logs the traffic of both directions in kbps, whichever of them the phone was filling.
struct GNetTrack {
    /// Nothing unless the columns are G-NetTrack's.
    [[nodiscard]] static std::optional<GNetTrack> recognise(const Columns& columns);

    /// The direction that carried the session's traffic, and so shows a capacity. Unstated if neither stands out.
    [[nodiscard]] Direction filled(std::string_view text, const Layout& layout, const Columns& columns) const;

    const Column* up;
    const Column* down;
    /// May be null. It reads I while the phone is idle.
    const Column* state;
};

} // namespace splitscope::traces
