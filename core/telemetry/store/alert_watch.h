#pragma once

#include "telemetry/store/snapshot.h"

#include <deque>

namespace splitscope {

/// Raises and ends one gateway's alerts as its records are stored. It goes by their times and order alone, so playback
/// gives the alerts that were raised live. A record from before the newest of its kind is not judged.
class AlertWatch {
public:
    /// What every call works on.
    struct Context {
        GatewayData& gateway;
        const AlertRules& rules;
        Pager* pager;
        TimeUs time;
    };

    void onHello(const HelloRecord& hello);
    void onProfile(const std::string& stream, const Profile& profile);
    void onPresence(const Context& context, const PresenceRecord& presence);
    void onLink(const Context& context, const LinkRecord& link);
    void onFrame(const Context& context, const std::string& stream, const FrameRecord& frame);
    void onMigration(const Context& context, const std::string& stream);
    void onChip(const Context& context, const ChipRecord& chip);

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(streams_, instances_, link_, settings_, classic_, usualGap_, lastDownEnd_);
    }

private:
    /// Trouble that must last before it counts, and be over for as long before it stops counting.
    struct Latch {
        bool active = false;
        bool raised = false;
        TimeUs since = 0;
        TimeUs lastBad = 0;
        TimeUs newest = 0;
        double worst = 0;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(active, raised, since, lastBad, newest, worst);
        }
    };
    struct Stream {
        Latch deadline;
        Latch flapping;
        Latch drift;
        std::deque<TimeUs> moves;
        /// The profile's edge time at each split, and measured over profiled, smoothed.
        std::vector<double> edgeMsUpTo;
        double edgeRatio = 1;
        std::map<std::pair<std::size_t, Codec>, double> encodeMs;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(deadline, flapping, drift, moves, edgeMsUpTo, edgeRatio, encodeMs);
        }
    };

    /// `figure` is missing while all is well.
    static void judge(const Context& context, Latch& latch, AlertKind kind, const std::string& subject, double figure,
                      double holdSeconds);
    static void judgeFlapping(const Context& context, Stream& stream, const std::string& name);
    void onHeard(const Context& context);

    std::map<std::string, Stream> streams_;
    std::map<std::string, Latch> instances_;
    Latch link_;
    SettingValues settings_;
    bool classic_ = false;
    TimeUs usualGap_ = 0;
    TimeUs lastDownEnd_ = 0;
};

} // namespace splitscope
