#include "telemetry/recording.h"

#include "model/folders.h"
#include "model/text.h"
#include "telemetry/compression.h"

#include <fmt/chrono.h>
#include <fnmatch.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace splitscope {
namespace {

namespace fs = std::filesystem;

constexpr TimeUs kRetryAfter = 5 * kSecond;

/// auto-20270102-031207-RUN-00001.jsonl, perhaps with .zst, or .zst.part while that is being written.
bool isOurs(const fs::path& path) {
    std::string pattern = "auto-";
    for (const auto& [count, digit] : {std::pair(8, "[0-9]"), {6, "[0-9]"}, {12, "[0-9a-f]"}, {5, "[0-9]"}}) {
        for (int index = 0; index < count; ++index) {
            pattern += digit;
        }
        pattern += '-';
    }
    pattern.back() = '.';
    return fnmatch((pattern + "jsonl?(.zst|.zst.part)").c_str(), path.filename().c_str(), FNM_EXTMATCH) == 0;
}

/// The plain file goes only once its copy is safely on disk.
void compressLog(File plain, const std::stop_token& stop) {
    const auto target = plain.path() + ".zst";
    auto packed = File::create(target + ".part", Overwrite::Allow);
    std::vector<char> block(std::size_t{4} << 20);
    while (const auto count = plain.read(block)) {
        if (stop.stop_requested()) {
            fs::remove(packed.path());
            return;
        }
        packed.write(compress({block.data(), count}, 1));
    }
    packed.sync();
    fs::last_write_time(packed.path(), fs::last_write_time(plain.path()));
    fs::rename(packed.path(), target);
    fs::remove(plain.path());
}

} // namespace

std::span<const Setting<RecordingRules>> RecordingRules::fields() {
    using S = RecordingRules;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"file_mb", &S::fileMegabytes, 0.01, 1e6, "Start a new file at this size"},
        {"file_minutes", &S::fileMinutes, 0.01, 1e6, "Or at this age"},
        {"keep_gb", &S::keepGigabytes, 0, 1e6, "Delete the oldest files beyond this in all"},
        {"keep_days", &S::keepDays, 0, 36'500, "And those older than this"},
    });
    return kFields;
}

RecordingRules RecordingRules::forUser() {
    return {userFolder(Folder::Data) + "/recordings"};
}

Recording::Recording(RecordingRules rules)
    : rules_(std::move(rules)), run_(randomId()), tidier_([this](const std::stop_token& stop) {
          std::unique_lock lock(mutex_);
          while (wake_.wait(lock, stop, [this] { return std::exchange(tidyIsDue_, false); })) {
              lock.unlock();
              tidy(stop);
              lock.lock();
          }
      }) {}

Recording::~Recording() = default;

LogWriter* Recording::log(const Introductions& introductions) {
    const TimeUs now = steadyClock();
    if (log_ && (static_cast<double>(log_->bytes()) >= rules_.fileMegabytes * 1e6 ||
                 toSeconds(now - startedAt_) >= rules_.fileMinutes * 60)) {
        log_.reset();
        requestTidy();
    }
    if (!log_ && now >= retryAt_) {
        makeFolder(rules_.folder);
        const auto path = fmt::format("{}/auto-{:%Y%m%d-%H%M%S}-{}-{:05}.jsonl", rules_.folder,
                                      fmt::gmtime(std::time(nullptr)), run_, files_.size() % 100'000);
        log_.emplace(path, Overwrite::Refuse);
        files_.push_back(path);
        startedAt_ = now;
        introductions.forEachLine([this](std::string_view line) { log_->add(line); });
    }
    return log_ ? &*log_ : nullptr;
}

void Recording::failed() {
    if (std::error_code ignored; log_ && fs::is_empty(log_->path(), ignored)) {
        fs::remove(log_->path(), ignored);
        files_.pop_back();
    }
    log_.reset();
    retryAt_ = steadyClock() + kRetryAfter;
    requestTidy();
}

std::vector<std::string> Recording::files() const {
    std::vector<std::string> present;
    for (const auto& path : files_) {
        for (const auto& name : {path + ".zst", path}) {
            if (std::error_code ignored; fs::exists(name, ignored)) {
                present.push_back(name);
                break;
            }
        }
    }
    return present;
}

void Recording::requestTidy() {
    const std::scoped_lock lock(mutex_);
    tidyIsDue_ = true;
    wake_.notify_one();
}

/// Newest first. A file that is being written, by this program or another, is locked and left alone.
void Recording::tidy(const std::stop_token& stop) const {
    std::error_code ignored;
    std::set<fs::path, std::greater<>> paths;
    for (fs::directory_iterator entry(rules_.folder, ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        if (isOurs(entry->path()) && entry->symlink_status(ignored).type() == fs::file_type::regular) {
            paths.insert(entry->path());
        }
    }
    double keptBytes = 0;
    for (auto path : paths) {
        try {
            const std::chrono::duration<double> age = fs::file_time_type::clock::now() - fs::last_write_time(path);
            auto file = File::open(path);
            if (stop.stop_requested() || (file.size() == 0 && age.count() < 60) || !file.tryLock()) {
                continue;
            }
            if (age.count() > rules_.keepDays * 86'400 || keptBytes > rules_.keepGigabytes * 1e9 ||
                (path.extension() == ".part" && age.count() > 3600)) {
                fs::remove(path);
                continue;
            }
            if (path.extension() == ".jsonl") {
                compressLog(std::move(file), stop);
                path += ".zst";
            }
            keptBytes += static_cast<double>(fs::file_size(path));
        } catch (const std::exception&) {
            // Another program got there first, or the disk is full. What is left is tried again at the next rotation.
            fs::remove(path += ".zst.part", ignored);
        }
    }
}

} // namespace splitscope
