#pragma once

#include "model/file.h"
#include "telemetry/store/snapshot.h"

namespace splitscope {

struct ExportRequest {
    /// The logs that the snapshot was made from.
    std::vector<std::string> logs;
    std::shared_ptr<const Snapshot> snapshot;
    TimeRange range;
    /// All of them, if absent. A report needs one.
    std::optional<StreamId> stream;
    /// Its ending picks the form: .jsonl or .jsonl.zst, .csv, or .html.
    std::string path;
    Overwrite overwrite = Overwrite::Refuse;
};

/// A log holds the range's lines as they were, after the introductions that they need. A CSV has a row for each frame.
/// Returns how many lines or rows were written. Throws an InputError.
std::uint64_t exportRange(const ExportRequest& request);

/// A moment as 2027-01-02T03:12:07.250000Z.
[[nodiscard]] std::string isoTime(TimeUs time);

} // namespace splitscope
