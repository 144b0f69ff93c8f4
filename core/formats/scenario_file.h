#pragma once

#include "model/file.h"
#include "split/pipeline.h"
#include "split/policies.h"

namespace splitscope {

/// A what-if with all that it takes to ask it again, the profile included.
struct SavedScenario {
    Scenario scenario;
    /// For a replay. Its cost settings are the scenario's.
    PolicySpec policy;
    double switchMs = PipelineSettings().switchMs;
};

void saveScenario(const SavedScenario& saved, const std::string& path, Overwrite overwrite);
/// Nothing if the text is not meant to be a scenario. Throws an InputError if it is a bad one.
[[nodiscard]] std::optional<SavedScenario> scenarioFromText(std::string_view text);
/// A scenario, or a profile as a scenario whose link is missing. It throws as readProfile does.
[[nodiscard]] SavedScenario readScenario(const std::string& path, std::optional<double> inputBytes = {});

} // namespace splitscope
