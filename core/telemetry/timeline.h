#pragma once

#include "telemetry/time.h"

#include <optional>

namespace splitscope {

enum class PlayState : std::uint8_t { Paused, Playing, Live };

/// The one owner of what time it is on screen. The cursor always lies within the extent.
class Timeline {
public:
    static constexpr double kMinSpeed = 0.1;
    static constexpr double kMaxSpeed = 100;

    /// A live timeline starts out following the newest two minutes. Any other shows everything, with the cursor at
    /// the end, until the person moves it.
    explicit Timeline(bool live = false);

    [[nodiscard]] TimeRange extent() const { return extent_; }
    [[nodiscard]] TimeRange visible() const { return visible_; }
    [[nodiscard]] TimeUs cursor() const { return cursor_; }
    [[nodiscard]] PlayState state() const { return state_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool canGoLive() const { return live_; }

    /// The A and B cursors. A range is selected once both are set.
    [[nodiscard]] std::optional<TimeUs> markA() const { return markA_; }
    [[nodiscard]] std::optional<TimeUs> markB() const { return markB_; }
    [[nodiscard]] TimeRange selection() const {
        return markA_ && markB_ ? TimeRange{std::min(*markA_, *markB_), std::max(*markA_, *markB_)} : TimeRange();
    }
    void setMarks(std::optional<TimeUs> a, std::optional<TimeUs> b) {
        markA_ = a;
        markB_ = b;
    }

    void setExtent(TimeRange extent);
    /// Moves a playing cursor on by `elapsed` of real time.
    void advance(TimeUs elapsed);

    /// From the start again, if a log has played to its end.
    void play();
    void pause();
    void goLive();
    void setSpeed(double speed);

    /// Leaves live, and brings the cursor into view.
    void seek(TimeUs time);
    /// A factor below 1 zooms in. `anchor` stays where it is, except while live, where the newest moment does.
    void zoom(double factor, TimeUs anchor);
    /// Stops following the cursor.
    void pan(TimeUs by);
    void showAll();

    bool operator==(const Timeline&) const = default;

private:
    void show(TimeUs start, TimeUs length);

    bool live_;
    PlayState state_;
    bool showsAll_;
    bool cursorMoved_ = false;
    TimeRange extent_;
    TimeRange visible_{0, 2 * kMinute};
    TimeUs cursor_ = 0;
    double speed_ = 1;
    std::optional<TimeUs> markA_;
    std::optional<TimeUs> markB_;
};

} // namespace splitscope
