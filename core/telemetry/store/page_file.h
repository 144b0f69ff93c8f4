#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace splitscope {

/// Numbered blobs in an SQLite file. Nothing in it is precious, so it has no journal, and a failure is an absent page.
/// Any thread may use it.
class PageFile {
public:
    /// Null if it cannot be opened. Others never see a file change: it is written under a name of its own, then
    /// renamed.
    [[nodiscard]] static std::shared_ptr<PageFile> open(const std::string& path, bool writable);
    ~PageFile();

    [[nodiscard]] bool isWritable() const;
    /// Numbers rise from 1.
    [[nodiscard]] std::optional<std::int64_t> append(std::string_view bytes);
    /// Empty if there is no such page.
    [[nodiscard]] std::string read(std::int64_t id) const;
    [[nodiscard]] std::int64_t lastId() const;
    /// Drops the oldest pages until the rest take at most `bytes`.
    void shrinkTo(std::uint64_t bytes);
    /// Writes everything out, after which it is only read.
    [[nodiscard]] bool finish();
    /// Deletes a file that has turned out damaged, so that it is made afresh next time.
    void discard() const;

private:
    struct Database;
    explicit PageFile(std::unique_ptr<Database> database);

    std::unique_ptr<Database> database_;
};

} // namespace splitscope
