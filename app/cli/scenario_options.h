#pragma once

#include "cli/shared_options.h"

namespace splitscope {

/// A profile or a saved scenario, and what the command line changes in it.
struct ScenarioOptions {
    ProfileOptions profile;
    SettingValues settings;
    std::optional<double> rttMs;
    bool layerOrder = false;

    void declare(Command& command);
    /// Its bandwidth is missing where the file does not state one.
    [[nodiscard]] SavedScenario read() const;
};

} // namespace splitscope
