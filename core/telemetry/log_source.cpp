#include "telemetry/log_source.h"

#include "model/file.h"
#include "telemetry/compression.h"
#include "telemetry/digest.h"
#include "telemetry/intake.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace splitscope {
namespace {

/// One file from its start. Threads take turns to read a block, decode side by side, and deliver in order.
class Reading {
public:
    Reading(const std::string& path, bool follows, ReadPosition from, Sink& sink, std::stop_token stop)
        : file_(File::open(path)), follows_(follows), sink_(sink), stop_(std::move(stop)), offset_(from.offset),
          lineNumber_(from.lines) {
        if (!file_.isRegular()) {
            return;
        }
        const auto start = file_.readAt(0, 200);
        // A file that has grown is the same one only to a follower, which never took its old end for the end.
        sink.begin(
            fmt::format("{} {} {}", file_.inode(), follows ? 0 : file_.size(), start.substr(0, start.find('\n'))));
        if (isCompressed(start)) {
            decompressor_.emplace(path);
        }
        file_.seek(offset_);
    }

    [[nodiscard]] const File& file() const { return file_; }
    [[nodiscard]] bool isCompressedFile() const { return decompressor_.has_value(); }
    [[nodiscard]] bool hasShrunk() const { return file_.size() < offset_; }
    [[nodiscard]] ReadPosition position() const {
        const auto offset = offset_ - (decompressor_ ? 0 : cutter_.unfinishedBytes());
        return {offset, lineNumber_, decompressor_.has_value(),
                offset == digested_ && offset == offset_ ? std::optional(digest_.value()) : std::nullopt};
    }

    /// All that is there for now.
    void read() {
        constexpr std::uint64_t kWorthThreadsBytes = std::uint64_t{1} << 20;
        constexpr unsigned kMostThreads = 8;
        ended_ = false;
        size_ = file_.size();
        {
            std::vector<std::jthread> helpers;
            const bool isLarge = size_ > offset_ + kWorthThreadsBytes / (decompressor_ ? 8 : 1);
            for (unsigned count = 1; isLarge && count < std::min(kMostThreads, std::thread::hardware_concurrency());
                 ++count) {
                helpers.emplace_back([this] { work(); });
            }
            work();
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

    void close() {
        LineBatch batch;
        cutter_.close(batch.text());
        batch.decode();
        batch.deliver(sink_, lineNumber_);
        if (decompressor_ && !decompressor_->damage().empty()) {
            DecodedLine lost{.number = lineNumber_, .fault = decompressor_->damage()};
            sink_.accept({&lost, 1});
        }
    }

private:
    std::string_view nextBlock() {
        while (!stop_.stop_requested()) {
            if (const auto bytes = decompressor_ ? decompressor_->next() : std::string_view(); !bytes.empty()) {
                return bytes;
            }
            if (size_ > 0 || file_.isReadable()) {
                const std::string_view bytes(block_.data(), file_.read(block_));
                offset_ += bytes.size();
                digested_ += bytes.size();
                digest_.add(bytes);
                if (!decompressor_ || bytes.empty()) {
                    return bytes;
                }
                decompressor_->feed(bytes);
            }
        }
        return {};
    }

    void work() {
        LineBatch batch;
        try {
            for (;;) {
                std::unique_lock reading(readMutex_);
                const auto bytes = ended_ ? std::string_view() : nextBlock();
                ended_ = bytes.empty();
                if (ended_) {
                    return;
                }
                cutter_.feed(bytes, batch.text());
                const auto ticket = tickets_++;
                const double progress = static_cast<double>(offset_) / static_cast<double>(std::max(size_, offset_));
                reading.unlock();

                batch.decode();
                std::unique_lock delivering(deliverMutex_);
                turnChanged_.wait(delivering, [&] { return turn_ == ticket || failure_; });
                if (failure_) {
                    return;
                }
                batch.deliver(sink_, lineNumber_);
                if (!follows_ || progress < 1) {
                    sink_.report({.state = SourceState::Loading, .progress = progress});
                }
                ++turn_;
                turnChanged_.notify_all();
            }
        } catch (const std::exception&) {
            const std::scoped_lock lock(deliverMutex_);
            failure_ = std::current_exception();
            turnChanged_.notify_all();
        }
    }

    Digest digest_;
    std::uint64_t digested_ = 0;
    File file_;
    bool follows_;
    Sink& sink_;
    std::stop_token stop_;
    std::uint64_t size_ = 0;

    std::mutex readMutex_;
    std::vector<char> block_ = std::vector<char>(2 * kBatchBytes);
    std::optional<Decompressor> decompressor_;
    LineCutter cutter_;
    std::uint64_t offset_;
    std::uint64_t tickets_ = 0;
    bool ended_ = false;

    std::mutex deliverMutex_;
    std::condition_variable turnChanged_;
    std::uint64_t turn_ = 0;
    std::size_t lineNumber_;
    std::exception_ptr failure_;
};

} // namespace

void LogSource::run(Sink& sink, const std::stop_token& stop) {
    std::optional<Reading> reading(std::in_place, path_, isLive(), from_, sink, stop);
    for (bool isFirstEnd = true;; isFirstEnd = false) {
        const bool wasReplaced = reading->file().wasReplaced();
        reading->read();
        if (stop.stop_requested()) {
            return;
        }
        const bool ends = !isLive() || !reading->file().isRegular();
        // A plain log's unfinished last line may yet be finished, so an index must stop short of it.
        if (reading->isCompressedFile() && ends) {
            reading->close();
        }
        if (isFirstEnd && reading->file().isRegular()) {
            sink.reachedEnd(reading->position());
        }
        if (ends) {
            if (!reading->isCompressedFile()) {
                reading->close();
            }
            sink.report({.state = SourceState::Loaded, .progress = 1});
            return;
        }
        sink.report({SourceState::Live});
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        // A file without a whole line does not yet show what it is.
        const bool isBlank = reading->position().offset == 0;
        if (wasReplaced || reading->hasShrunk() || isBlank) {
            if (!isBlank) {
                reading->close();
            }
            reading.emplace(path_, true, ReadPosition(), sink, stop);
        }
    }
}

} // namespace splitscope
