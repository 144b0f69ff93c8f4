#pragma once

#include "telemetry/introductions.h"
#include "telemetry/session_state.h"
#include "telemetry/store/store.h"

namespace splitscope {

/// All that reading some logs has produced.
struct Contents {
    Store store;
    Introductions introductions;
    SkippedLines skipped;
};

/// What an index was made from.
struct IndexedFiles {
    /// Each file's size, inode and time of change, as they were before it was read.
    std::vector<std::string> stamps;
    /// How far the last was read, and a hash of that much of it.
    ReadPosition end;
    std::uint64_t hash = 0;
};

/// The cached result of reading a list of logs. It may be deleted at any time, so no failure here is an error.
class LogIndex {
public:
    /// `variant` is whatever else the result depends on.
    LogIndex(CacheOptions cache, std::vector<std::string> paths, const std::string& variant,
             std::shared_ptr<Pager> pager);
    ~LogIndex();

    /// What an earlier reading left, if the logs are as they were or the last has only grown, and where to read on.
    /// Either way, the pager is then ready for the pages of what is yet to be read.
    [[nodiscard]] std::optional<std::pair<Contents, ReadPosition>> open();

    /// Whether there is enough new to be worth save().
    [[nodiscard]] bool isBuilding() const { return building_ != nullptr; }
    /// `contents` is a packed Contents whose detail has all gone to the pager.
    void save(std::string_view contents, ReadPosition end);

private:
    [[nodiscard]] bool matches(const IndexedFiles& indexed) const;
    void startBuilding(bool fromExisting);
    void prune() const;

    CacheOptions cache_;
    std::vector<std::string> paths_;
    std::vector<std::string> stamps_;
    std::shared_ptr<Pager> pager_;
    std::string path_;
    std::string partPath_;
    std::shared_ptr<PageFile> building_;
};

} // namespace splitscope
