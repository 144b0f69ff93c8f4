#include "runtime/frame_sources.h"

#include "model/error.h"
#include "model/file.h"
#include "model/text.h"
#include "runtime/array.h"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <condition_variable>
#include <cstring>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

namespace splitscope {
namespace {

namespace fs = std::filesystem;

/// How often a wait looks whether it should stop.
constexpr std::chrono::milliseconds kGlance(100);

bool isImageName(const fs::path& path) {
    const auto extension = keyword(path.extension().native());
    return !path.filename().native().starts_with('.') &&
           (extension == "jpg" || extension == "jpeg" || extension == "png");
}

class Playback final : public FrameSource {
public:
    Playback(std::function<Frame(std::uint64_t)> make, std::uint64_t count, double perSecond, bool dropsStale)
        : make_(std::move(make)), count_(count), perSecond_(perSecond), dropsStale_(dropsStale) {}

    std::optional<Frame> next(const ShouldStop& shouldStop) override {
        start_ = start_.value_or(steadyClock());
        if (next_ == count_) {
            return std::nullopt;
        }
        if (dropsStale_) {
            next_ = std::clamp(static_cast<std::uint64_t>(toSeconds(steadyClock() - *start_) * perSecond_), next_,
                               count_ - 1);
        }
        auto frame = make_(next_);
        frame.number = next_++;
        frame.arrival =
            perSecond_ > 0 ? *start_ + fromSeconds(static_cast<double>(frame.number) / perSecond_) : steadyClock();
        while (steadyClock() < frame.arrival && !shouldStop()) {
            std::this_thread::sleep_for(
                std::min<std::chrono::microseconds>(kGlance, std::chrono::microseconds(frame.arrival - steadyClock())));
        }
        return shouldStop() ? std::nullopt : std::optional(std::move(frame));
    }

private:
    std::function<Frame(std::uint64_t)> make_;
    std::uint64_t count_;
    double perSecond_;
    bool dropsStale_;
    std::optional<TimeUs> start_;
    std::uint64_t next_ = 0;
};

class FolderWatch final : public FrameSource {
public:
    FolderWatch(std::string folder, bool dropsStale) : folder_(std::move(folder)), dropsStale_(dropsStale) {
        if (inotify_add_watch(events_, folder_.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO | IN_ONLYDIR) < 0) {
            const auto why = std::generic_category().message(errno);
            close(events_);
            throw InputError("{}: {}", folder_, why);
        }
    }
    ~FolderWatch() override { close(events_); }
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;

    std::optional<Frame> next(const ShouldStop& shouldStop) override {
        for (collect(); waiting_.empty() && !shouldStop(); collect()) {
            if (!fault_.empty()) {
                throw InputError("{}: {}", folder_, fault_);
            }
            pollfd request{.fd = events_, .events = POLLIN};
            poll(&request, 1, static_cast<int>(kGlance.count()));
        }
        if (shouldStop()) {
            return std::nullopt;
        }
        for (; dropsStale_ && waiting_.size() > 1; ++number_) {
            waiting_.pop_front();
        }
        auto frame = readImageFile(waiting_.front());
        waiting_.pop_front();
        frame.number = number_++;
        frame.arrival = steadyClock();
        return frame;
    }

private:
    void collect() {
        std::array<char, 16'384> buffer{};
        for (ssize_t count = 0; (count = read(events_, buffer.data(), buffer.size())) > 0;) {
            inotify_event event{};
            for (const char* at = buffer.data(); at < buffer.data() + count; at += sizeof event + event.len) {
                std::memcpy(&event, at, sizeof event);
                if ((event.mask & (IN_IGNORED | IN_Q_OVERFLOW)) != 0) {
                    fault_ = (event.mask & IN_IGNORED) != 0 ? "the folder is gone"
                                                            : "files came too fast for the system to tell of them all";
                } else if (const auto path = fs::path(folder_) / (at + sizeof event);
                           event.len > 0 && isImageName(path)) {
                    waiting_.push_back(path);
                }
            }
        }
    }

    std::string folder_;
    bool dropsStale_;
    int events_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    std::deque<std::string> waiting_;
    std::string fault_;
    std::uint64_t number_ = 0;
};

/// It reads on a thread of its own, or a camera's frames would grow old in the pipe.
class RawStream final : public FrameSource {
public:
    RawStream(const std::string& path, Frame form, std::size_t bytes, bool dropsStale)
        : file_(File::open(path)), form_(std::move(form)), dropsStale_(dropsStale && !file_.isRegular()) {
        form_.bytes.resize(bytes);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            std::string fault;
            try {
                readAll(stop);
            } catch (const InputError& error) {
                fault = error.what();
            }
            const std::scoped_lock lock(mutex_);
            end_ = fault;
            changed_.notify_all();
        });
    }

    std::optional<Frame> next(const ShouldStop& shouldStop) override {
        std::unique_lock lock(mutex_);
        while (!shouldStop() && !changed_.wait_for(lock, kGlance, [this] { return waiting_ || end_; })) {
        }
        if (!waiting_ && end_ && !end_->empty()) {
            throw InputError("{}", *end_);
        }
        changed_.notify_all();
        auto frame = std::exchange(waiting_, std::nullopt);
        if (frame && !dropsStale_) {
            frame->arrival = steadyClock();
        }
        return shouldStop() ? std::nullopt : std::move(frame);
    }

private:
    void readAll(const std::stop_token& stop) {
        for (auto frame = form_; fill(frame.bytes, stop); frame = form_) {
            frame.arrival = steadyClock();
            ++form_.number;
            std::unique_lock lock(mutex_);
            changed_.wait(lock, stop, [this] { return dropsStale_ || !waiting_; });
            waiting_ = std::move(frame);
            changed_.notify_all();
        }
    }

    bool fill(std::span<char> buffer, const std::stop_token& stop) {
        std::size_t filled = 0;
        while (filled < buffer.size() && !stop.stop_requested()) {
            if (!file_.isReadable()) {
                continue;
            }
            const auto count = file_.read(buffer.subspan(filled));
            if (count == 0 && filled > 0) {
                throw InputError("the input ended {} bytes into a frame of {}; check the size given with --raw", filled,
                                 buffer.size());
            }
            if (count == 0) {
                return false;
            }
            filled += count;
        }
        return filled == buffer.size();
    }

    File file_;
    Frame form_;
    bool dropsStale_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Frame> waiting_;
    /// Set at the end, to the fault if there was one.
    std::optional<std::string> end_;
    std::jthread thread_;
};

} // namespace

std::vector<std::string> imageFiles(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const auto& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.push_back(File::open(path).path());
            continue;
        }
        const auto first = std::ssize(files);
        for (const auto& entry : fs::directory_iterator(path, error)) {
            if (isImageName(entry.path())) {
                files.push_back(entry.path());
            }
        }
        if (std::ssize(files) == first) {
            throw InputError("{}: {}", path, error ? error.message() : "the folder holds no JPEG or PNG file");
        }
        // So that frame10 follows frame9.
        std::sort(files.begin() + first, files.end(),
                  [](const auto& a, const auto& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    }
    return files;
}

Frame readImageFile(const std::string& path) {
    Frame frame{.file = path};
    try {
        const auto file = File::open(path);
        frame.problem = file.size() > kMostFrameBytes ? "it is over the limit of 512 MB" : "";
        frame.bytes = frame.problem.empty() ? file.readAll() : "";
    } catch (const InputError& error) {
        frame.problem = std::string_view(error.what()).substr(path.size() + 2);
    }
    return frame;
}

std::unique_ptr<FrameSource> playFrames(std::function<Frame(std::uint64_t)> make, std::uint64_t count, double perSecond,
                                        bool dropsStale) {
    return std::make_unique<Playback>(std::move(make), count, perSecond, dropsStale);
}

std::unique_ptr<FrameSource> watchFolder(const std::string& folder, bool dropsStale) {
    return std::make_unique<FolderWatch>(folder, dropsStale);
}

std::unique_ptr<FrameSource> readRawFrames(const std::string& path, const Frame& form, std::size_t bytes,
                                           bool dropsStale) {
    return std::make_unique<RawStream>(path, form, bytes, dropsStale);
}

} // namespace splitscope
