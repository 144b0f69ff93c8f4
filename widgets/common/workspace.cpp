#include "common/workspace.h"

#include "common/display_text.h"
#include "telemetry/query/steps.h"

namespace splitscope {
namespace {

constexpr TimeUs kFastestFrame = 16 * kMillisecond;
constexpr TimeUs kSlowestFrame = 100 * kMillisecond;
constexpr TimeUs kUsualPlotPixels = 1200;

/// Ending a session waits for its threads.
void retire(std::shared_ptr<Session> session) {
    if (session) {
        inBackground([last = std::move(session)]() mutable { last.reset(); });
    }
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent) {
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &Workspace::tick);
}

Workspace::~Workspace() = default;

void Workspace::open(std::vector<std::unique_ptr<Source>> sources) {
    abandonOpening();
    candidate_ = std::make_shared<Session>(std::move(sources));
    pace();
    tick();
}

void Workspace::abandonOpening() {
    candidateJob_.cancel();
    retire(std::exchange(candidate_, {}));
    openingProblem_.clear();
    pace();
    emit changed();
}

void Workspace::command(const Record& command) {
    inBackground([session = session_, command] { session->command(command); });
}

void Workspace::startRecording(const QString& path) {
    recordingJob_.run(
        [session = session_, file = path.toStdString()]() -> std::string {
            try {
                // The file dialog has already asked about replacing it.
                session->startRecording(LogWriter(file, Overwrite::Allow));
                return {};
            } catch (const InputError& error) {
                return error.what();
            }
        },
        [this](const std::string& error) {
            if (!error.empty()) {
                emit failed(tr("Cannot record to %1").arg(shown(error)));
            }
        });
}

void Workspace::stopRecording() {
    inBackground([session = session_] { session->stopRecording(); });
}

bool Workspace::isBusy() const {
    return (candidate_ && openingProblem_.isEmpty()) || state_.firstIn(SourceState::Loading) != nullptr ||
           LatestJob::anyBusy();
}

void Workspace::editTimeline(const std::function<void(Timeline&)>& edit) {
    const auto before = timeline_;
    edit(timeline_);
    if (timeline_ != before) {
        pace();
        publish();
    }
}

void Workspace::seek(TimeUs time) {
    editTimeline([&](Timeline& timeline) { timeline.seek(time); });
}

void Workspace::stepFrames(int steps) {
    editTimeline(&Timeline::pause);
    pendingSteps_ += steps;
    if (!stepJob_.isBusy()) {
        takeSteps();
    }
}

void Workspace::takeSteps() {
    stepJob_.run([data = state_.data, id = selection_, from = timeline_.cursor(),
                  steps = std::exchange(pendingSteps_, 0)] { return afterSteps(data->find(id), from, steps); },
                 [this](TimeUs time) {
                     seek(time);
                     if (pendingSteps_ != 0) {
                         takeSteps();
                     }
                 });
}

void Workspace::jumpToMigration(bool forward) {
    const auto& migrations = state_.data->find(selection_).stream->migrations;
    const TimeUs cursor = timeline_.cursor();
    if (const auto* event = forward ? migrations.after(cursor) : migrations.atOrBefore(cursor - 1)) {
        seek(event->time);
    }
}

void Workspace::select(const StreamId& id) {
    if (id != selection_ || pickedProfile_) {
        selection_ = id;
        pickProfile(nullptr);
    }
}

void Workspace::pickProfile(std::shared_ptr<const Profile> profile) {
    pickedProfile_ = std::move(profile);
    emit subjectChanged();
    emit changed();
}

void Workspace::setHover(std::optional<double> fraction) {
    if (std::exchange(hover_, fraction) != fraction) {
        emit hoverChanged();
    }
}

void Workspace::tick() {
    const TimeUs now = steadyClock();
    const TimeUs elapsed = now - std::exchange(lastTick_, now);
    if (candidate_ && !candidateJob_.isBusy()) {
        candidateJob_.run([session = candidate_] { return session->state(); },
                          [this](SessionState state) { receiveCandidate(std::move(state)); });
    }
    if (!state_.live && state_.firstIn(SourceState::Loading) == nullptr) {
        editTimeline([&](Timeline& timeline) { timeline.advance(elapsed); });
        return;
    }
    timeline_.advance(elapsed);
    stateJob_.run([session = session_] { return session->state(); },
                  [this](SessionState state) { receive(std::move(state)); });
}

/// Runs the timer only while something moves, and no faster than the plots move by a pixel.
void Workspace::pace() {
    const bool playing = timeline_.state() == PlayState::Playing;
    if (!playing && !candidate_ && !state_.live && state_.firstIn(SourceState::Loading) == nullptr) {
        frameTimer_.stop();
        return;
    }
    TimeUs frame = playing || (candidate_ && openingProblem_.isEmpty()) ? kFastestFrame : kSlowestFrame;
    if (timeline_.state() == PlayState::Live) {
        frame = std::clamp(timeline_.visible().length() / kUsualPlotPixels, kFastestFrame, frame);
    }
    const auto interval = static_cast<int>(frame / kMillisecond);
    if (!frameTimer_.isActive() || frameTimer_.interval() != interval) {
        lastTick_ = steadyClock();
        frameTimer_.start(interval);
    }
}

void Workspace::publish() {
    fleetJob_.run([data = state_.data, cursor = timeline_.cursor()] { return fleetAt(*data, cursor); },
                  [this](std::vector<FleetRow> rows) {
                      fleet_ = std::move(rows);
                      const auto isSelected = [&](const FleetRow& row) { return row.status.id == selection_; };
                      if (!fleet_.empty() && std::ranges::none_of(fleet_, isSelected)) {
                          selection_ = fleet_.front().status.id;
                          emit changed();
                      }
                      emit fleetChanged();
                  });
    emit changed();
}

void Workspace::receiveCandidate(SessionState state) {
    if (state.firstIn(SourceState::Live) != nullptr || state.data->totals.records > 0) {
        openingProblem_.clear();
        adopt(std::exchange(candidate_, {}), std::move(state));
    } else if (const auto* source = state.firstIn(SourceState::Reconnecting)) {
        openingProblem_ = retryingText(source->name, source->status.detail);
        pace();
        emit changed();
    } else if (state.firstIn(SourceState::Loading) == nullptr && state.firstIn(SourceState::Connecting) == nullptr) {
        abandonOpening();
        const auto* failure = state.firstIn(SourceState::Failed);
        emit failed(failure != nullptr ? tr("Cannot open %1").arg(shown(failure->status.detail))
                                       : tr("%1 holds no records").arg(shown(state.sources.front().name)));
    }
}

void Workspace::adopt(std::shared_ptr<Session> session, SessionState state) {
    for (auto* job : {&stateJob_, &fleetJob_, &stepJob_}) {
        job->cancel();
    }
    retire(std::exchange(session_, std::move(session)));
    timeline_ = Timeline(state.live);
    selection_ = {};
    receive(std::move(state));
    emit subjectChanged();
    emit opened();
}

void Workspace::receive(SessionState state) {
    if (!state.recording.failure.empty() && state.recording.failure != state_.recording.failure) {
        emit failed(tr("Recording has stopped. %1").arg(shown(state.recording.failure)));
    }
    state_ = std::move(state);
    timeline_.setExtent(state_.extent);
    pace();
    publish();
}

} // namespace splitscope
