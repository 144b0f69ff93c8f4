#include "split/cost_model.h"

#include "split/branch_search.h"

#include <algorithm>

namespace splitscope {
namespace {

/// The cheapest cuts across branches by each figure that a solver may be asked about.
BranchCuts branchCutsOf(const Profile& profile, const CostSettings& settings) {
    const Prices atWorst{settings.worstFactor(), settings.worstFactor()};
    std::vector prices{settings.planWorstCase ? atWorst : Prices()};
    if (settings.deadlineMs > 0 && !settings.planWorstCase) {
        prices.push_back(atWorst);
    }
    if (settings.statesPowers()) {
        prices.push_back({settings.edgeWatts, settings.idleWatts, settings.radioWatts, settings.idleWatts});
    }
    BranchCuts all;
    for (const auto& price : prices) {
        auto found = searchBranches(profile, settings, price);
        all.complete = all.complete && found.complete;
        std::ranges::copy_if(found.cuts, std::back_inserter(all.cuts),
                             [&](const LayerSet& cut) { return std::ranges::find(all.cuts, cut) == all.cuts.end(); });
    }
    return all;
}

/// A model in unconnected pieces can be cut without the codec's time, which the search takes as fixed.
bool mayBeInPieces(const Profile& profile) {
    const auto starts = std::ranges::count_if(profile.layers, [&](const Layer& layer) {
        return std::ranges::none_of(layer.inputs,
                                    [&](std::size_t input) { return profile.tensors[input].producer.has_value(); });
    });
    LayerSet isRead(profile.layers.size());
    bool hasEmptyTensor = false;
    for (const auto& layer : profile.layers) {
        for (const auto input : layer.inputs) {
            if (const auto& tensor = profile.tensors[input]; tensor.producer) {
                isRead[*tensor.producer] = true;
                hasEmptyTensor = hasEmptyTensor || tensor.bytes == 0;
            }
        }
    }
    return hasEmptyTensor || (starts > 1 && std::count(isRead.begin(), isRead.end(), false) > 1);
}

} // namespace

CostModel::CostModel(const Profile& profile, const CostSettings& settings, CutSearch search)
    : settings_(settings), uplinkShare_(settings.uplinkShare()), edgeOnly_(profile.layers.size()) {
    BranchCuts others;
    if (search == CutSearch::AnyCut && !settings.wholeModelOnly && profile.branches()) {
        others = branchCutsOf(profile, settings);
        const bool isExact = others.complete && (settings.codecMs == 0 || !mayBeInPieces(profile));
        coverage_ = isExact ? Coverage::CheapestCuts : Coverage::SomeCuts;
    }
    cuts_ = cutsOf(profile, settings, others.cuts);
    firstCoded_ = cuts_.size();
    if (search == CutSearch::AnyCut) {
        std::ranges::move(codedCutsOf(profile, settings), std::back_inserter(cuts_));
    }
    const double factor = settings.planWorstCase ? settings.worstFactor() : 1;
    envelope_ = envelopeOf(factor);
    if (settings.deadlineMs > 0) {
        worstCaseEnvelope_ = envelopeOf(settings.worstFactor());
    }
    edgeOnlyMs_ = cuts_[edgeOnly_].allowed() ? cuts_[edgeOnly_].edgeMs * factor : kNever;
    refuge_ = cuts_[edgeOnly_].allowed() || envelope_.empty() ? edgeOnly_ : envelope_.lines().front().id;
}

Envelope CostModel::envelopeOf(double computeFactor) const {
    std::vector<Envelope::Line> lines;
    for (std::size_t id = 0; id < cuts_.size(); ++id) {
        if (const auto& cut = cuts_[id]; cut.offloads && cut.allowed() && !isRepeatedByNext(id)) {
            lines.push_back({.fixedMs = (cut.edgeMs + cut.cloudMs) * computeFactor + cut.downloadMs,
                             .msAtOneMbps = cut.uploadBytes / kBytesPerMsPerMbps / uplinkShare_,
                             .id = id});
        }
    }
    return Envelope(std::move(lines));
}

std::pair<std::size_t, std::size_t> CostModel::codedIds(std::size_t split) const {
    const auto found = std::ranges::equal_range(cuts_.begin() + static_cast<std::ptrdiff_t>(firstCoded_), cuts_.end(),
                                                split, {}, &Cut::split);
    return {found.begin() - cuts_.begin(), found.end() - cuts_.begin()};
}

std::size_t CostModel::search(const Plan& plan) const {
    auto [id, end] = plan.codec != Codec::Raw ? codedIds(plan.split) : std::pair(edgeOnly_ + 1, firstCoded_);
    while (id < end && cuts_[id].plan() != plan) {
        ++id;
    }
    return id < end ? id : plan.split;
}

std::size_t CostModel::withBestCodec(std::size_t split, Link link) const {
    const auto rank = [&](std::size_t id) {
        return std::tuple(!cuts_[id].allowed(), plannedMs(id, link), cuts_[id].uploadBytes);
    };
    auto best = split;
    for (auto [id, end] = codedIds(split); id < end; ++id) {
        best = rank(id) < rank(best) ? id : best;
    }
    return best;
}

bool CostModel::isRepeatedByNext(std::size_t id) const {
    const auto figures = [](const Cut& cut) {
        return std::tie(cut.edgeMs, cut.cloudMs, cut.uploadBytes, cut.downloadMs, cut.broken);
    };
    return id + 1 < edgeOnly_ && figures(cuts_[id]) == figures(cuts_[id + 1]);
}

bool CostModel::hasExactEnvelope() const {
    const bool isCapped = settings_.edgeMemoryMb > 0 || settings_.dataBudgetMb > 0;
    return coverage_ == Coverage::EveryCut || (coverage_ == Coverage::CheapestCuts && !isCapped);
}

Latency CostModel::latency(std::size_t id, Link link) const {
    const auto& cut = cuts_[id];
    Latency result{.edgeMs = cut.edgeMs,
                   .cloudMs = cut.cloudMs,
                   .marginMs = (cut.edgeMs + cut.cloudMs) * settings_.marginPercent / 100};
    if (cut.offloads) {
        result.transferMs = link.mbps > 0 ? uploadMs(id, link.mbps) + link.rttMs + cut.downloadMs : kNever;
    }
    return result;
}

double CostModel::plannedMs(std::size_t id, Link link) const {
    const auto parts = latency(id, link);
    return settings_.planWorstCase ? parts.worstMs() : parts.totalMs();
}

bool CostModel::meetsDeadline(std::size_t id, Link link) const {
    return settings_.deadlineMs == 0 || latency(id, link).worstMs() <= settings_.deadlineMs;
}

std::size_t CostModel::bestSplit(Link link) const {
    if (!(link.mbps > 0) || envelope_.empty()) {
        return refuge_;
    }
    const auto& line = envelope_.bestAt(link.mbps);
    const auto best = line.msAt(link.mbps) + link.rttMs <= edgeOnlyMs_ ? line.id : edgeOnly_;
    if (meetsDeadline(best, link)) {
        return best;
    }
    for (const auto steadier : {worstCaseEnvelope_.bestAt(link.mbps).id, refuge_}) {
        if (meetsDeadline(steadier, link)) {
            return steadier;
        }
    }
    return best;
}

std::vector<BandwidthRange> CostModel::ranges(double rttMs) const {
    std::vector<BandwidthRange> result;
    if (cuts_[edgeOnly_].allowed()) {
        result.push_back({0, kNever, edgeOnly_});
    }
    const auto& takeovers = envelope_.takeoverMbps();
    for (std::size_t index = 0; const auto& line : envelope_.lines()) {
        const double spareMs = edgeOnlyMs_ - line.fixedMs - rttMs;
        const double beatsEdgeMbps = spareMs > 0 ? line.msAtOneMbps / spareMs : kNever;
        const double from = std::max(index > 0 ? takeovers[index - 1] : 0, beatsEdgeMbps);
        const double to = index < takeovers.size() ? takeovers[index] : kNever;
        ++index;
        if (from < to) {
            if (!result.empty()) {
                result.back().toMbps = from;
            }
            result.push_back({from, kNever, line.id});
        }
    }
    std::erase_if(result, [](const BandwidthRange& range) { return range.toMbps == 0; });
    return result;
}

} // namespace splitscope
