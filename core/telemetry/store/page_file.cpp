#include "telemetry/store/page_file.h"

#include <sqlite3.h>

#include <cstdio>
#include <mutex>
#include <utility>

namespace splitscope {

struct PageFile::Database {
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection{nullptr, sqlite3_close};
    Statement insert{nullptr, sqlite3_finalize};
    Statement select{nullptr, sqlite3_finalize};
    std::string path;
    bool writable = false;
    std::mutex mutex;

    [[nodiscard]] bool execute(const std::string& sql) const {
        return sqlite3_exec(connection.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
    }

    [[nodiscard]] Statement prepare(const char* sql) const {
        sqlite3_stmt* statement = nullptr;
        sqlite3_prepare_v2(connection.get(), sql, -1, &statement, nullptr);
        return {statement, sqlite3_finalize};
    }

    [[nodiscard]] std::int64_t number(const char* sql) const {
        const auto statement = prepare(sql);
        return sqlite3_step(statement.get()) == SQLITE_ROW ? sqlite3_column_int64(statement.get(), 0) : 0;
    }
};

PageFile::PageFile(std::unique_ptr<Database> database) : database_(std::move(database)) {}
PageFile::~PageFile() = default;

std::shared_ptr<PageFile> PageFile::open(const std::string& path, bool writable) {
    auto database = std::make_unique<Database>();
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(
        path.c_str(), &connection,
        SQLITE_OPEN_NOMUTEX | (writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY),
        "unix-none");
    database->connection.reset(connection);
    database->path = path;
    database->writable = writable;
    const char* setUp =
        writable
            ? "PRAGMA page_size=16384; PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA locking_mode=EXCLUSIVE;"
              "CREATE TABLE IF NOT EXISTS pages(id INTEGER PRIMARY KEY AUTOINCREMENT, bytes BLOB); BEGIN"
            : "PRAGMA locking_mode=EXCLUSIVE";
    if (result != SQLITE_OK || !database->execute(setUp)) {
        return nullptr;
    }
    database->insert = database->prepare("INSERT INTO pages(bytes) VALUES(?)");
    database->select = database->prepare("SELECT bytes FROM pages WHERE id=?");
    return database->select ? std::shared_ptr<PageFile>(new PageFile(std::move(database))) : nullptr;
}

bool PageFile::isWritable() const {
    const std::scoped_lock lock(database_->mutex);
    return database_->writable;
}

std::optional<std::int64_t> PageFile::append(std::string_view bytes) {
    const std::scoped_lock lock(database_->mutex);
    auto* insert = database_->insert.get();
    sqlite3_bind_blob64(insert, 1, bytes.data(), bytes.size(), SQLITE_STATIC);
    // Without a journal there is no way back from a failed write, so the first is the last.
    database_->writable = database_->writable && sqlite3_step(insert) == SQLITE_DONE;
    sqlite3_reset(insert);
    return database_->writable ? std::optional(sqlite3_last_insert_rowid(database_->connection.get())) : std::nullopt;
}

std::string PageFile::read(std::int64_t id) const {
    const std::scoped_lock lock(database_->mutex);
    auto* select = database_->select.get();
    sqlite3_bind_int64(select, 1, id);
    std::string bytes;
    if (sqlite3_step(select) == SQLITE_ROW) {
        const auto* start = static_cast<const char*>(sqlite3_column_blob(select, 0));
        bytes.assign(start, start + sqlite3_column_bytes(select, 0));
    }
    sqlite3_reset(select);
    return bytes;
}

std::int64_t PageFile::lastId() const {
    const std::scoped_lock lock(database_->mutex);
    return database_->number("SELECT max(id) FROM pages");
}

void PageFile::shrinkTo(std::uint64_t bytes) {
    const std::scoped_lock lock(database_->mutex);
    const auto usedBytes = [this] {
        return static_cast<std::uint64_t>(
            (database_->number("PRAGMA page_count") - database_->number("PRAGMA freelist_count")) *
            database_->number("PRAGMA page_size"));
    };
    while (usedBytes() > bytes && database_->execute("DELETE FROM pages WHERE id < (SELECT min(id) + 32 FROM pages)") &&
           sqlite3_changes(database_->connection.get()) > 0) {
    }
    database_->writable = database_->writable && database_->execute("COMMIT; BEGIN");
}

bool PageFile::finish() {
    const std::scoped_lock lock(database_->mutex);
    return std::exchange(database_->writable, false) && database_->execute("COMMIT");
}

void PageFile::discard() const {
    std::remove(database_->path.c_str());
}

} // namespace splitscope
