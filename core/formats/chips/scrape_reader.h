#pragma once

#include "formats/chips/exporter_mapping.h"
#include "formats/chips/reading.h"

#include <unordered_set>

namespace splitscope {

/// Part of the way through a scrape, an instance without a value may yet get one.
enum class Gaps : std::uint8_t { Deliver, Hold };

/// Makes one reading for each instance and moment out of the several metrics that may speak of it.
class ScrapeReader {
public:
    /// `host` stands for {$host}, unless a series says where it was scraped from.
    ScrapeReader(ExporterMappings mappings, std::string host, ReadingHandler onReading)
        : mappings_(std::move(mappings)), host_(std::move(host)), onReading_(std::move(onReading)) {}

    [[nodiscard]] const ExporterMappings& mappings() const { return mappings_; }

    /// For a live scrape, which goes by this machine's clock, since an exporter's may be wrong by years.
    void ignoreStamps() { readsStamps_ = false; }

    /// A line of Prometheus's text format. A series or a type that comes a second time starts the next scrape. Throws
    /// an InputError for a bad sample of a mapped metric, which costs nothing but that sample.
    void readLine(std::string_view line);
    /// The whole answer to a range query or an instant one.
    void readQueryResult(std::string_view json);

    /// Hands over the readings so far. More lines of the same scrape may follow.
    void flush(Gaps gaps = Gaps::Deliver);
    void endScrape();

private:
    struct Key {
        std::optional<TimeUs> time;
        std::string chip;
        std::string instance;

        auto operator<=>(const Key&) const = default;
    };
    struct Entry {
        ChipRecord chip;
        /// Of the rule that gave its utilisation.
        std::optional<std::size_t> rank;
        bool isNew = true;
    };

    /// Absent if the rule passes the series over.
    [[nodiscard]] std::optional<ChipRecord> identify(const MetricRule& rule, const Labels& labels) const;
    void add(const MetricRule& rule, const ChipRecord& identity, std::optional<TimeUs> time, double value);
    void noteOccurrence(std::string what);

    ExporterMappings mappings_;
    std::string host_;
    ReadingHandler onReading_;
    bool readsStamps_ = true;
    std::optional<TimeUs> lastStamp_;
    std::map<Key, Entry> entries_;
    std::unordered_set<std::string> seen_;
};

} // namespace splitscope
