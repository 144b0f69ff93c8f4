#include "telemetry/timeline.h"

namespace splitscope {
namespace {

constexpr TimeUs kShortestView = 10 * kMillisecond;
constexpr TimeUs kAlwaysAllowedView = 10 * kMinute;

TimeUs scaled(TimeUs time, double factor) {
    return std::llround(static_cast<double>(time) * factor);
}

} // namespace

Timeline::Timeline(bool live) : live_(live), state_(live ? PlayState::Live : PlayState::Paused), showsAll_(!live) {}

void Timeline::setExtent(TimeRange extent) {
    if (extent.empty()) {
        return;
    }
    extent_ = extent;
    const bool follows = state_ == PlayState::Live || (!live_ && !cursorMoved_);
    cursor_ = follows ? extent.end : std::clamp(cursor_, extent.start, extent.end);
    if (showsAll_) {
        showAll();
    } else if (state_ == PlayState::Live) {
        show(extent.end - visible_.length(), visible_.length());
    }
}

void Timeline::advance(TimeUs elapsed) {
    if (state_ != PlayState::Playing) {
        return;
    }
    cursor_ = std::min(cursor_ + scaled(elapsed, speed_), extent_.end);
    // Scroll a little before the edge, so that what comes next can be seen.
    const TimeUs lead = scaled(visible_.length(), 0.85);
    if (!showsAll_ && (cursor_ > visible_.start + lead || cursor_ < visible_.start)) {
        show(cursor_ - lead, visible_.length());
    }
    if (cursor_ == extent_.end) {
        state_ = PlayState::Paused;
        goLive();
    }
}

void Timeline::play() {
    if (extent_.empty() || state_ == PlayState::Live) {
        return;
    }
    seek(!live_ && cursor_ == extent_.end ? extent_.start : cursor_);
    state_ = PlayState::Playing;
}

void Timeline::pause() {
    if (!extent_.empty()) {
        state_ = PlayState::Paused;
    }
}

void Timeline::goLive() {
    if (live_) {
        state_ = PlayState::Live;
        setExtent(extent_);
    }
}

void Timeline::setSpeed(double speed) {
    speed_ = std::clamp(speed, kMinSpeed, kMaxSpeed);
}

void Timeline::seek(TimeUs time) {
    if (extent_.empty()) {
        return;
    }
    cursor_ = std::clamp(time, extent_.start, extent_.end);
    cursorMoved_ = true;
    if (state_ == PlayState::Live) {
        pause();
    }
    if (!visible_.contains(cursor_)) {
        show(cursor_ - visible_.length() / 2, visible_.length());
    }
}

void Timeline::zoom(double factor, TimeUs anchor) {
    if (extent_.empty()) {
        return;
    }
    const TimeUs longest = std::max(extent_.length(), live_ ? kAlwaysAllowedView : kSecond);
    const auto before = static_cast<double>(visible_.length());
    const auto length = std::llround(std::clamp(before * factor, double{kShortestView}, static_cast<double>(longest)));
    anchor = state_ == PlayState::Live ? visible_.end : std::clamp(anchor, visible_.start, visible_.end);
    showsAll_ = false;
    show(anchor - scaled(anchor - visible_.start, static_cast<double>(length) / before), length);
}

void Timeline::pan(TimeUs by) {
    if (extent_.empty()) {
        return;
    }
    pause();
    showsAll_ = false;
    show(visible_.start + by, visible_.length());
}

void Timeline::showAll() {
    if (!extent_.empty()) {
        showsAll_ = true;
        show(extent_.start, std::max(extent_.length(), kSecond));
    }
}

void Timeline::show(TimeUs start, TimeUs length) {
    // Data shorter than the view sits at its right edge, where live data arrives.
    start = std::min(std::max(start, extent_.start), extent_.end - length);
    visible_ = {start, start + length};
}

} // namespace splitscope
