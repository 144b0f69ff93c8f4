#pragma once

#include "model/file.h"
#include "telemetry/source.h"

#include <deque>

namespace splitscope {

/// A gateway's records as compressed batches, numbered in order, within a size limit. Batches stay after they are
/// delivered, so that a console that missed some can ask again; the oldest go when room runs out.
class Spool {
public:
    /// Takes up what `folder` holds, and locks it. With no folder, or while the disk refuses, batches live in memory.
    Spool(std::string folder, std::uint64_t maxBytes);

    void add(const std::string& boot, std::uint64_t seq, std::string_view line);
    /// Writes down the lines that are not yet in a batch, so that they survive the program being killed.
    void persist();
    /// Makes batches of them.
    void seal();

    /// Batches have the numbers from begin() up to end().
    [[nodiscard]] std::uint64_t begin() const { return end_ - batches_.size(); }
    [[nodiscard]] std::uint64_t end() const { return end_; }
    [[nodiscard]] const SeqRange& rangeOf(std::uint64_t batch) const { return batches_[batch - begin()].range; }
    /// Empty if its file has gone.
    [[nodiscard]] std::string read(std::uint64_t batch) const;

    /// The first batch that has not been delivered.
    [[nodiscard]] std::uint64_t delivered() const { return std::max(delivered_, begin()); }
    void setDelivered(std::uint64_t batch);
    [[nodiscard]] bool isDrained() const { return open_.empty() && delivered() == end_; }
    /// Whether undelivered batches take over half the room.
    [[nodiscard]] bool isFilling() const;

private:
    struct Batch {
        SeqRange range;
        std::uint64_t size = 0;
        /// Of all batches before it, to measure a stretch by subtraction.
        std::uint64_t bytesBefore = 0;
        std::uint64_t segment = 0;
        std::uint64_t offset = 0;
        /// Only if it is not on disk.
        std::string payload;
    };

    void loadSegment(std::uint64_t segment);
    void recoverOpenLines();
    void store(SeqRange range, std::string payload);
    void append(Batch batch);
    [[nodiscard]] std::string segmentPath(std::uint64_t segment) const;

    std::string folder_;
    std::uint64_t maxBytes_;
    std::deque<Batch> batches_;
    std::uint64_t end_ = 0;
    std::uint64_t bytes_ = 0;
    std::uint64_t delivered_ = 0;

    /// By boot, since a forwarder numbers a file's records apart from its own.
    std::map<std::string, std::pair<SeqRange, std::string>> open_;
    std::string unpersisted_;
    std::optional<File> openLines_;
    std::optional<File> segmentFile_;
    std::uint64_t segment_ = 0;
};

} // namespace splitscope
