#include "common/policy_sliders.h"

namespace splitscope {

std::vector<PolicySlider> makePolicySliders() {
    const auto make = [](const char* policy, const char* key, const QString& label, const char* suffix,
                         SliderScale scale) {
        return PolicySlider{policy, key, new ValueSlider(label, suffix, scale, key)};
    };
    return {make("adaptive", "edge_price", QObject::tr("Edge price"), "", {0.001, 1, true, 0.001, 10}),
            make("adaptive", "patience", QObject::tr("Patience"), "", {0.01, 10, true, 0, 100}),
            make("adaptive", "memory_ms", QObject::tr("Link memory"), " ms", {10, 10'000, true, 1, 1e7}),
            make("threshold", "filter_weight", QObject::tr("Filter weight"), "", {0, 1}),
            make("threshold", "hysteresis_ms", QObject::tr("Hysteresis"), " ms", {0, 100, false, 0, 1e6}),
            make("threshold", "floor_mbps", QObject::tr("Floor"), " Mbps", {0, 20, false, 0, 1e6})};
}

} // namespace splitscope
