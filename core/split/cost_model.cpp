#include "split/cost_model.h"

#include "model/units.h"

namespace splitscope {
namespace {

/// Bytes on the wire at one split.
struct Crossing {
    std::int64_t input = 0;
    std::int64_t activations = 0;
    std::int64_t result = 0;
    std::int64_t inputTensors = 0;
};

/// A tensor crosses every cut between its producer and its last reader, so it is added once and taken off once.
std::vector<Crossing> crossings(const Profile& profile) {
    std::vector<std::size_t> endOfUse(profile.tensors.size(), 0);
    for (std::size_t layer = 0; layer < profile.layers.size(); ++layer) {
        for (const auto input : profile.layers[layer].inputs) {
            endOfUse[input] = layer + 1;
        }
    }
    std::vector<Crossing> result(profile.layers.size() + 1);
    const auto addOver = [&](std::int64_t Crossing::*field, std::size_t from, std::size_t to, std::int64_t amount) {
        result[from].*field += amount;
        result[to].*field -= amount;
    };
    for (std::size_t index = 0; index < profile.tensors.size(); ++index) {
        const auto& tensor = profile.tensors[index];
        if (!tensor.producer) {
            addOver(&Crossing::input, 0, endOfUse[index], tensor.bytes);
            addOver(&Crossing::inputTensors, 0, endOfUse[index], 1);
        } else if (endOfUse[index] > 0) {
            addOver(&Crossing::activations, *tensor.producer + 1, endOfUse[index], tensor.bytes);
        } else {
            addOver(&Crossing::result, 0, *tensor.producer + 1, tensor.bytes);
        }
    }
    for (std::size_t split = 1; split < result.size(); ++split) {
        for (const auto field :
             {&Crossing::input, &Crossing::activations, &Crossing::result, &Crossing::inputTensors}) {
            result[split].*field += result[split - 1].*field;
        }
    }
    return result;
}

std::vector<Cut> cutsOf(const Profile& profile, const CostSettings& settings) {
    const auto count = profile.layers.size();
    std::vector<Cut> cuts(count + 1);
    for (std::size_t layer = 0; layer < count; ++layer) {
        const auto fromEnd = count - 1 - layer;
        cuts[layer + 1].edgeMs = cuts[layer].edgeMs + profile.layers[layer].edgeMs / settings.edgeSpeed;
        cuts[fromEnd].cloudMs = cuts[fromEnd + 1].cloudMs + profile.layers[fromEnd].cloudMs / settings.cloudSpeed;
    }
    const auto bytes = crossings(profile);
    const double overhead = 1 + settings.overheadPercent / 100;
    for (std::size_t split = 0; split < count; ++split) {
        auto& cut = cuts[split];
        const auto& crossing = bytes[split];
        cut.edgeMs = cut.edgeMs * overhead + (crossing.activations > 0 ? settings.codecMs : 0);
        cut.cloudMs *= overhead;
        cut.uploadBytes =
            static_cast<double>(crossing.input) + static_cast<double>(crossing.activations) / settings.codecRatio;
        if (settings.downloadMbps > 0) {
            cut.downloadMs = static_cast<double>(crossing.result) / kBytesPerMsPerMbps / settings.downloadMbps;
        }
        const bool leaksInput = settings.keepInputLocal && crossing.inputTensors > 0;
        const bool cutsWholeModel = settings.wholeModelOnly && split > 0;
        cut.allowed = !leaksInput && !cutsWholeModel;
    }
    cuts[count].offloads = false;
    return cuts;
}

} // namespace

CostModel::CostModel(const Profile& profile, const CostSettings& settings)
    : settings_(settings), uplinkShare_(settings.uplinkShare()),
      plannedComputeFactor_(settings.planWorstCase ? 1 + settings.marginPercent / 100 : 1),
      cuts_(cutsOf(profile, settings)) {
    std::vector<Envelope::Line> lines;
    for (std::size_t split = 0; split < edgeOnly(); ++split) {
        if (const auto& cut = cuts_[split]; cut.allowed) {
            lines.push_back({.fixedMs = (cut.edgeMs + cut.cloudMs) * plannedComputeFactor_ + cut.downloadMs,
                             .msAtOneMbps = cut.uploadBytes / kBytesPerMsPerMbps / uplinkShare_,
                             .id = split});
        }
    }
    envelope_ = Envelope(std::move(lines));
}

Latency CostModel::latency(std::size_t split, Link link) const {
    const auto& cut = cuts_[split];
    Latency result{.edgeMs = cut.edgeMs,
                   .cloudMs = cut.cloudMs,
                   .marginMs = (cut.edgeMs + cut.cloudMs) * settings_.marginPercent / 100};
    if (cut.offloads) {
        const double bytesPerMs = link.mbps * uplinkShare_ * kBytesPerMsPerMbps;
        result.transferMs = bytesPerMs > 0 ? cut.uploadBytes / bytesPerMs + link.rttMs + cut.downloadMs : kNever;
    }
    return result;
}

double CostModel::plannedMs(std::size_t split, Link link) const {
    const auto parts = latency(split, link);
    return settings_.planWorstCase ? parts.worstMs() : parts.totalMs();
}

std::size_t CostModel::bestSplit(Link link) const {
    if (link.mbps > 0 && !envelope_.empty()) {
        const auto& line = envelope_.bestAt(link.mbps);
        if (line.msAt(link.mbps) + link.rttMs <= cuts_.back().edgeMs * plannedComputeFactor_) {
            return line.id;
        }
    }
    return edgeOnly();
}

} // namespace splitscope
