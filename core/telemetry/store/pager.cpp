#include "telemetry/store/pager.h"

#include "model/text.h"
#include "telemetry/compression.h"
#include "telemetry/store/page_file.h"

#include <list>
#include <mutex>
#include <unordered_map>

namespace splitscope {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{64} << 20;
constexpr std::size_t kLargestPageBytes = std::size_t{1} << 30;
constexpr Pager::PageId kPagesBetweenShrinks = 64;

} // namespace

/// The index's pages have positive numbers, and the scratch file's negative ones.
struct Pager::State {
    struct Cached {
        PageId id;
        std::shared_ptr<const void> value;
        std::size_t bytes;
    };

    std::string scratchFolder;
    std::uint64_t scratchBytes;

    std::mutex mutex;
    std::shared_ptr<PageFile> index;
    std::shared_ptr<PageFile> scratch;
    /// The most recently used first.
    std::list<Cached> cache;
    std::unordered_map<PageId, std::list<Cached>::iterator> positions;
    std::size_t cachedBytes = 0;

    std::shared_ptr<PageFile> fileToWrite() {
        const std::scoped_lock lock(mutex);
        if (index && index->isWritable()) {
            return index;
        }
        if (!scratch) {
            scratch = PageFile::open(scratchFolder + '/' + randomId() + ".part", true);
            if (scratch) {
                scratch->discard(); // It lives on without a name, and so goes with the program however that ends.
            }
        }
        return scratch;
    }

    void remember(Cached page) {
        const std::scoped_lock lock(mutex);
        if (!positions.contains(page.id)) {
            cachedBytes += page.bytes;
            cache.push_front(std::move(page));
            positions[cache.front().id] = cache.begin();
        }
        for (; cachedBytes > kCacheBytes; cache.pop_back()) {
            cachedBytes -= cache.back().bytes;
            positions.erase(cache.back().id);
        }
    }
};

Pager::Pager(std::string scratchFolder, std::uint64_t scratchBytes)
    : state_(new State{std::move(scratchFolder), scratchBytes}) {}
Pager::~Pager() = default;

void Pager::setIndex(std::shared_ptr<PageFile> index) {
    const std::scoped_lock lock(state_->mutex);
    state_->index = std::move(index);
}

std::optional<Pager::PageId> Pager::write(std::string_view bytes) {
    const auto file = state_->fileToWrite();
    const auto id = file ? file->append(compress(bytes, 1)) : std::nullopt;
    if (!id || file == state_->index) {
        return id;
    }
    if (*id % kPagesBetweenShrinks == 0) {
        file->shrinkTo(state_->scratchBytes);
    }
    return -*id;
}

std::shared_ptr<const void> Pager::read(PageId id, Unpack unpack) {
    std::unique_lock lock(state_->mutex);
    if (const auto found = state_->positions.find(id); found != state_->positions.end()) {
        state_->cache.splice(state_->cache.begin(), state_->cache, found->second);
        return found->second->value;
    }
    const auto file = id > 0 ? state_->index : state_->scratch;
    lock.unlock();
    try {
        const auto bytes = decompress(file->read(std::abs(id)), kLargestPageBytes);
        auto value = unpack(bytes, this);
        state_->remember({id, value, bytes.size()});
        return value;
    } catch (const std::exception&) {
        if (id > 0) {
            file->discard();
        }
        return nullptr;
    }
}

} // namespace splitscope
