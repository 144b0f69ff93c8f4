#pragma once

#include "formats/chips/reading.h"

namespace splitscope {

/// The rows of `nvidia-smi --query-gpu=... --format=csv` and of `nvidia-smi dmon`, a line at a time.
class NvidiaSmiTable {
public:
    /// A GPU without a UUID is named after `host`. A time of day without a date is not after `notAfter`.
    NvidiaSmiTable(std::string host, TimeUs notAfter) : host_(std::move(host)), notAfter_(notAfter) {}

    /// Whether the line is a header, which then holds for the rows after it.
    bool readHeader(std::string_view line);
    /// Whether the line is a row as `noheader` writes it. The columns are then told by their units.
    bool guessColumns(std::string_view line);
    [[nodiscard]] bool hasColumns() const { return columns_.has_value(); }
    [[nodiscard]] bool hasTimes() const { return columns_ && columns_->time; }
    /// Why what looked like nvidia-smi's output cannot be read, if it cannot.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// Throws an InputError for a row that does not fit the columns.
    [[nodiscard]] ChipReading readRow(std::string_view line);

private:
    using Cells = std::vector<std::string>;
    using Column = std::optional<std::size_t>;
    struct Columns {
        char separator = ',';
        std::size_t count = 0;
        std::size_t utilization = 0;
        Column uuid;
        Column index;
        Column bus;
        Column model;
        Column date;
        Column time;
        std::string caveat;
    };

    [[nodiscard]] std::string chipIn(const Cells& cells, ChipRecord& record) const;
    [[nodiscard]] TimeUs timeOf(const std::string& text, ChipRecord& record);

    std::string host_;
    TimeUs notAfter_;
    std::optional<Columns> columns_;
    std::string problem_;
    std::optional<TimeUs> lastTime_;
};

} // namespace splitscope
