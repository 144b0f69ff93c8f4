#include "vlfs/features.h"

#include "model/units.h"

namespace splitscope {
namespace {

constexpr std::size_t kOwnAndGlobal = 20;
constexpr std::size_t kOfAnInstance = 3;

/// From 0 to 1, and a half at `middle`.
float level(double amount, double middle) {
    return static_cast<float>(amount / (amount + middle));
}

/// The other instances, added up.
struct Rivals {
    double ready = 0;
    double appetite = 0;
    double urgency = 0;
    /// Each one's urgency, as far as it is about to run dry.
    double claim = 0;
    double leastSlackUs = 1e9;
    /// Those with nothing to do, which a task may reach at any moment.
    double idle = 0;
    double submitted = 0;
};

} // namespace

std::size_t Views::featureCount() const {
    return kOwnAndGlobal + kOfAnInstance * (instances + 1) + tasks;
}

std::span<const float> describeState(const DriverView& view, std::size_t visited, Views views,
                                     std::span<float> buffer) {
    const auto& own = view.instances[visited];
    // Times count in turns of the dispatcher, so that a policy carries over to a faster or slower chip.
    const double turnUs = std::max(view.settings.hostUs + view.settings.switchUs + view.settings.dispatchUs, 1e-3);
    const auto nearness = [&](double slackUs) { return 1 - level(slackUs, 2 * turnUs); };
    // The share of the dispatcher that it takes to keep an instance busy.
    const auto appetite = [&](const InstanceView& instance) {
        return static_cast<float>(std::min(1.25, view.settings.dispatchUs / (instance.meanUs() + 1e-9)));
    };
    const auto others = buffer.subspan(kOwnAndGlobal, kOfAnInstance * (views.instances + 1));
    std::ranges::fill(others, 0.0F);
    Rivals rivals;
    for (std::size_t index = visited + 1, place = 0, left = view.instances.size() - 1; left > 0; --left, ++index) {
        const auto& other = view.instances[index < view.instances.size() ? index : index - view.instances.size()];
        rivals.submitted += static_cast<double>(other.submitted());
        rivals.idle += other.waiting() + other.queued() == 0 ? 1 : 0;
        if (!other.isReady()) {
            continue;
        }
        const double urgency = other.urgency();
        const float near = nearness(other.slackUs());
        ++rivals.ready;
        rivals.appetite += appetite(other) * level(static_cast<double>(other.waiting()), 4);
        rivals.urgency += urgency;
        rivals.claim += urgency * near * near;
        rivals.leastSlackUs = std::min(rivals.leastSlackUs, other.slackUs());
        // In the order in which they will be visited. Beyond the view, each counts for less than the one before.
        const float weight = place < views.instances ? 1 : 1 / static_cast<float>(place - views.instances + 2);
        float* slot = &others[kOfAnInstance * std::min(place++, views.instances)];
        slot[0] += weight * near;
        slot[1] += weight * level(urgency, own.urgency());
        slot[2] += weight * appetite(other);
    }
    const auto waiting = static_cast<double>(own.waiting());
    const auto seen = std::min(own.waiting(), views.tasks);
    const double elapsedUs = view.nowUs + 100 * turnUs;
    const std::array<float, kOwnAndGlobal> figures{
        level(waiting, 3),
        level(waiting, 30),
        level(static_cast<double>(own.waiting() - seen) * own.meanUs(), 40 * turnUs),
        static_cast<float>(static_cast<double>(own.queued()) / view.settings.queueDepth),
        nearness(own.slackUs()),
        level(own.slackUs(), 12 * turnUs),
        appetite(own),
        level(own.meanUs(), 8 * turnUs),
        level(view.nowUs - own.oldestUs(), 20 * turnUs),
        level(waiting * elapsedUs / static_cast<double>(own.submitted()), 60 * turnUs),
        visited == view.last ? 1.0F : 0.0F,
        level(rivals.ready, 1),
        level(rivals.ready, 5),
        level(rivals.appetite, 0.7),
        level(rivals.urgency, own.urgency()),
        level(rivals.claim, own.urgency()),
        level(rivals.claim, 0.1 * own.urgency()),
        nearness(rivals.leastSlackUs),
        level(rivals.idle, 4),
        level(rivals.submitted * turnUs, elapsedUs)};
    // About 0, and wide enough to be told apart by a new network.
    std::ranges::transform(figures, buffer.begin(), [](float figure) { return 3 * figure - 1.5F; });
    const auto tasks = buffer.subspan(kOwnAndGlobal + others.size(), seen);
    for (std::size_t position = 0; position < seen; ++position) {
        tasks[position] = static_cast<float>(own.estimateUs(position));
    }
    // Later tasks matter less to what is done now, and a wide view must not drown out the rest.
    const auto middleUs = static_cast<float>(2 * turnUs);
    for (std::int32_t position = 0; position < static_cast<std::int32_t>(seen); ++position) {
        float& task = tasks[static_cast<std::size_t>(position)];
        task = 4 * task / ((task + middleUs) * static_cast<float>(position + 3));
    }
    return buffer.first(kOwnAndGlobal + others.size() + seen);
}

} // namespace splitscope
