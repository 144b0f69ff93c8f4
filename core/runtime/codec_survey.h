#pragma once

#include "runtime/chain.h"
#include "runtime/progress.h"

namespace splitscope {

/// What each codec does at each cut in layer order, over some frames.
class CodecSurvey {
public:
    /// The chain must allow every such cut. Errors take a run of the rest of the model for each cut and lossy codec.
    CodecSurvey(const Network& network, const Chain& chain, bool measuresErrors);

    /// `values` are all of one frame's.
    void add(const Values& values, const std::function<void(double done)>& onProgress);
    /// For the cut after this layer: the mean size, the median times and the largest error.
    [[nodiscard]] std::vector<CodecCost> costsAfter(std::size_t layer) const;

private:
    struct Trial {
        CodecCost cost;
        Array decoded;
    };

    [[nodiscard]] static Trial attempt(const Array& array, Codec codec);

    const Network& network_;
    const Chain& chain_;
    bool measuresErrors_;
    /// One for each frame.
    std::map<std::pair<std::size_t, Codec>, std::vector<CodecCost>> costs_;
};

} // namespace splitscope
