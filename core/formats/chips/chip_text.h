#pragma once

#include "formats/chips/nvidia_smi.h"
#include "formats/chips/reading_clock.h"
#include "formats/chips/scrape_reader.h"

namespace splitscope {

struct ChipTextOptions {
    /// The gateway of the records, and the first part of the name of a chip that has only a number.
    std::string host;
    std::vector<std::string> mappingPaths;
    /// When the text was saved, for times that lack a date or a year.
    TimeUs savedAt = wallClock();
};

/// Turns any chip tool's text into records, a line at a time. The lines themselves show which tool it is.
class ChipText {
public:
    struct Verdict {
        bool isChipText = false;
        /// Why it is a bad line of its kind.
        std::optional<std::string> fault;
    };

    ChipText(ChipTextOptions options, ReadingClock clock, std::function<void(Record)> onRecord);
    ChipText(const ChipText&) = delete;
    ChipText& operator=(const ChipText&) = delete;

    /// Throws an InputError only for a bad mapping file.
    Verdict read(std::string_view line);
    /// For a log of other things, where only a board's lines, which stand alone, can be told from the rest.
    bool readAmongOthers(std::string_view line);
    /// Hands over what is held back, since no more is coming for now.
    void flush(Gaps gaps = Gaps::Deliver);

    [[nodiscard]] ReadingClock& clock() { return clock_; }
    [[nodiscard]] bool hasReadings() const { return hasReadings_; }
    /// Whether the lines so far are some chip tool's, with or without readings.
    [[nodiscard]] bool isRecognised() const { return hasReadings_ || scrape_ || table_.hasColumns(); }
    /// Why text that looked like a chip tool's gave no readings. Empty if it gave some, or looked like none.
    [[nodiscard]] std::string problem() const;

private:
    /// Does nothing unless the line can only be Prometheus's.
    void startScrapeAt(std::string_view line);
    void readRecognised(std::string_view line);
    void deliver(ChipReading reading);

    ChipTextOptions options_;
    ReadingClock clock_;
    std::function<void(Record)> onRecord_;
    NvidiaSmiTable table_;
    std::optional<ScrapeReader> scrape_;
    bool hasReadings_ = false;
    bool hasFaults_ = false;
};

/// Whether a file starts as a chip tool's output. People save that as .csv or .json, as they do profiles.
[[nodiscard]] bool startsAsChipText(const std::string& path);

} // namespace splitscope
