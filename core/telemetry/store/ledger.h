#pragma once

#include "telemetry/source.h"
#include "telemetry/store/sequence_set.h"

namespace splitscope {

/// One gateway's account: which of its numbered records have come, which are owed, and how wrong its clock is.
class Ledger {
public:
    /// False for a repeat.
    bool enter(const Record& record);

    /// Its time on the receiver's clock.
    [[nodiscard]] TimeUs timeOf(const Record& record) const;
    /// See Sink::missing. From then on, all that the gateway sends is owed.
    [[nodiscard]] std::vector<SeqRange> missing(std::span<const SeqRange> sent, std::size_t recent);
    [[nodiscard]] std::uint64_t missingCount() const;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(boots_, skew_, everSkewed_);
    }

private:
    struct Boot {
        SequenceSet seen;
        /// Absent while only introductions have come, since those may be from long before.
        std::optional<std::uint64_t> owedFrom;
        std::optional<TimeUs> skew;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(seen, owedFrom, skew);
        }
    };

    std::map<std::string, Boot> boots_;
    /// The last measured, for starts that were never seen live.
    TimeUs skew_ = 0;
    bool everSkewed_ = false;
};

} // namespace splitscope
