#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace splitscope {

class PageFile;

/// Where the store's detail goes when it leaves memory, and a cache of what has been fetched back. A log's pages go to
/// its index; later ones go to a scratch file that forgets its oldest at a size limit. Any thread may use it.
class Pager {
public:
    using PageId = std::int64_t;
    using Unpack = std::shared_ptr<const void> (*)(std::string_view bytes, Pager* pager);

    Pager(std::string scratchFolder, std::uint64_t scratchBytes);
    ~Pager();

    /// Pages go there until it has been finished.
    void setIndex(std::shared_ptr<PageFile> index);

    /// Nothing if the disk refuses it.
    [[nodiscard]] std::optional<PageId> write(std::string_view bytes);
    /// Null if the page has gone.
    [[nodiscard]] std::shared_ptr<const void> read(PageId id, Unpack unpack);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Both are defined in archive.cpp, for the types that it lists.
template <typename Value>
[[nodiscard]] std::string pack(const Value& value);
template <typename Value>
[[nodiscard]] Value unpack(std::string_view bytes, Pager* pager);

/// A value that is either in memory or in a page.
template <typename Value>
struct Paged {
    std::shared_ptr<const Value> resident;
    /// Whoever holds the value keeps this alive, as the store and every snapshot do.
    Pager* pager = nullptr;
    Pager::PageId id = 0;

    /// It stays in memory without a pager, or if the disk refuses it.
    void moveTo(Pager* target) {
        if (const auto page = target != nullptr && resident ? target->write(pack(*resident)) : std::nullopt) {
            *this = {nullptr, target, *page};
        }
    }

    /// Null if its page has gone. It may wait for the disk.
    [[nodiscard]] std::shared_ptr<const Value> get() const {
        const auto load = [](std::string_view bytes, Pager* from) -> std::shared_ptr<const void> {
            return std::make_shared<const Value>(unpack<Value>(bytes, from));
        };
        return resident || pager == nullptr ? resident : std::static_pointer_cast<const Value>(pager->read(id, load));
    }
};

} // namespace splitscope
