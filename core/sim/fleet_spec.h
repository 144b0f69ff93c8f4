#pragma once

#include "split/pipeline.h"
#include "split/policies.h"

namespace splitscope {

inline constexpr std::size_t kMaxSimulatedGateways = 10'000;

struct GatewaySpec {
    std::string name;
    std::shared_ptr<const Profile> profile;
    std::shared_ptr<const Trace> trace;
    PolicySpec policy;
    PipelineSettings pipeline;
    std::string boot;
};

/// Gateways that take turns through the sample models and traces, each starting elsewhere in its trace.
[[nodiscard]] std::vector<GatewaySpec> sampleFleet(std::size_t count);

} // namespace splitscope
