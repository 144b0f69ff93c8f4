#include "gateway/spool.h"

#include "model/folders.h"
#include "model/text.h"
#include "telemetry/compression.h"
#include "telemetry/record_decoder.h"

#include <filesystem>
#include <set>
#include <sstream>

namespace splitscope {
namespace {

namespace fs = std::filesystem;

/// Higher levels gain under 2% on batches this small.
constexpr int kCompressionLevel = 6;
constexpr std::size_t kLargestBatchBytes = std::size_t{256} << 10;
constexpr std::uint64_t kSegments = 16;

/// Whether `write` got through. Telemetry must never stop inference, so a full disk is borne.
template <typename Write>
bool tryDisk(const Write& write) {
    try {
        write();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Spool::Spool(std::string folder, std::uint64_t maxBytes) : folder_(std::move(folder)), maxBytes_(maxBytes) {
    if (folder_.empty()) {
        return;
    }
    makeFolder(folder_);
    if (!openLines_.emplace(File::append(folder_ + "/open.jsonl")).tryLock()) {
        throw InputError("{}: another program is using this spool; give each its own name or folder", folder_);
    }
    std::set<std::uint64_t> segments;
    for (const auto& entry : fs::directory_iterator(folder_)) {
        if (entry.path().extension() == ".spool") {
            segments.insert(std::strtoull(entry.path().filename().c_str(), nullptr, 10));
        }
    }
    std::ranges::for_each(segments, [this](std::uint64_t segment) { loadSegment(segment); });
    const auto mark = File::append(folder_ + "/delivered").readAll();
    delivered_ = std::min<std::uint64_t>(std::strtoull(mark.c_str(), nullptr, 10), end_);
    recoverOpenLines();
}

/// A segment is named after its first batch. Each is "FIRST END BOOT_BYTES PAYLOAD_BYTES\n", the boot, then the
/// payload.
void Spool::loadSegment(std::uint64_t segment) {
    const auto bytes = File::open(segmentPath(segment)).readAll();
    if (batches_.empty()) {
        end_ = segment;
    }
    // Batches that only lived in memory are gone, but their numbers stay taken.
    constexpr std::uint64_t kMostGone = 1'000'000;
    while (end_ < segment && segment - end_ < kMostGone) {
        append({.segment = segment_});
    }
    segment_ = segment;
    for (std::string_view rest = bytes; !rest.empty();) {
        Batch batch{.segment = segment};
        std::size_t bootBytes = 0;
        std::istringstream header{std::string(takeLine(rest))};
        if (!(header >> batch.range.first >> batch.range.end >> bootBytes >> batch.size) || bootBytes > rest.size() ||
            batch.size > rest.size() - bootBytes) {
            break; // Torn by a crash.
        }
        batch.range.boot = rest.substr(0, bootBytes);
        batch.offset = bytes.size() - rest.size() + bootBytes;
        rest.remove_prefix(bootBytes + batch.size);
        append(std::move(batch));
    }
}

void Spool::recoverOpenLines() {
    const auto text = openLines_->readAll();
    RecordDecoder decoder;
    for (std::string_view rest = text; !rest.empty();) {
        const auto line = takeLine(rest);
        if (Record record; !decoder.decode(line, record) && record.seq) {
            add(record.boot, *record.seq, line);
        }
    }
    seal();
}

void Spool::add(const std::string& boot, std::uint64_t seq, std::string_view line) {
    if (const auto found = open_.find(boot);
        found != open_.end() && (seq < found->second.first.end || found->second.second.size() >= kLargestBatchBytes)) {
        seal();
    }
    auto& [range, lines] = open_.try_emplace(boot, SeqRange{boot, seq}, std::string()).first->second;
    range.end = seq + 1;
    lines.append(line).push_back('\n');
    if (openLines_) {
        unpersisted_.append(line).push_back('\n');
    }
}

void Spool::persist() {
    if (!unpersisted_.empty()) {
        tryDisk([this] { openLines_->write(unpersisted_); });
        unpersisted_.clear();
    }
}

void Spool::seal() {
    for (auto& [boot, batch] : std::exchange(open_, {})) {
        store(std::move(batch.first), compress(batch.second, kCompressionLevel));
    }
    unpersisted_.clear();
    if (openLines_) {
        tryDisk([this] { openLines_->truncate(0); });
    }
}

void Spool::store(SeqRange range, std::string payload) {
    Batch batch{std::move(range), payload.size()};
    const bool onDisk = !folder_.empty() && tryDisk([&] {
        if (!segmentFile_ || segmentFile_->size() >= maxBytes_ / kSegments) {
            segmentFile_ = File::create(segmentPath(end_), Overwrite::Allow);
            segment_ = end_;
        }
        const auto header = fmt::format("{} {} {} {}\n{}", batch.range.first, batch.range.end, batch.range.boot.size(),
                                        batch.size, batch.range.boot);
        batch.offset = segmentFile_->size() + header.size();
        segmentFile_->write(header + payload);
    });
    batch.segment = segment_;
    if (!onDisk) {
        segmentFile_.reset();
        batch.payload = std::move(payload);
    }
    append(std::move(batch));
}

void Spool::append(Batch batch) {
    constexpr std::uint64_t kHeaderBytes = 48;
    batch.bytesBefore = std::exchange(bytes_, bytes_ + batch.size + kHeaderBytes);
    batches_.push_back(std::move(batch));
    ++end_;
    // One segment short of the limit, since a file goes only with its last batch.
    while (batches_.size() > 1 && bytes_ - batches_.front().bytesBefore > maxBytes_ - maxBytes_ / kSegments) {
        const auto segment = batches_.front().segment;
        batches_.pop_front();
        if (std::error_code ignored; batches_.front().segment != segment) {
            fs::remove(segmentPath(segment), ignored);
        }
    }
}

std::string Spool::read(std::uint64_t batch) const {
    const auto& entry = batches_[batch - begin()];
    auto payload = entry.payload;
    if (payload.size() < entry.size) {
        tryDisk([&] { payload = File::open(segmentPath(entry.segment)).readAt(entry.offset, entry.size); });
    }
    // A power cut can leave a file of the right length with nothing in it.
    const bool isWhole = isCompressed(payload) && tryDisk([&] { static_cast<void>(frameLength(payload)); }) &&
                         frameLength(payload) == payload.size();
    return isWhole ? payload : std::string();
}

void Spool::setDelivered(std::uint64_t batch) {
    delivered_ = batch;
    if (!folder_.empty()) {
        // If a crash catches it empty, everything is sent again, and receivers drop the repeats.
        tryDisk([&] { File::create(folder_ + "/delivered", Overwrite::Allow).write(std::to_string(batch)); });
    }
}

bool Spool::isFilling() const {
    return delivered() < end_ && bytes_ - batches_[delivered() - begin()].bytesBefore > maxBytes_ / 2;
}

std::string Spool::segmentPath(std::uint64_t segment) const {
    return fmt::format("{}/{:012}.spool", folder_, segment);
}

} // namespace splitscope
