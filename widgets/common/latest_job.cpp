#include "common/latest_job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#include <atomic>
#include <utility>

namespace splitscope {
namespace {

/// Read and written on the GUI thread only.
int runningJobs = 0;
/// Short work is left to finish, and so is somewhat longer work after some has been given up. A slider that never
/// rests then still shows results.
constexpr int kGraceMs = 50;
constexpr int kLongerGraceMs = 150;

} // namespace

struct LatestJob::State {
    bool running = false;
    bool lastGaveUp = false;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> superseded = false;
    Job waiting;
};

LatestJob::LatestJob() : state_(std::make_shared<State>()) {}

LatestJob::~LatestJob() {
    state_->cancelled = true;
}

void LatestJob::cancel() {
    std::exchange(state_, std::make_shared<State>())->cancelled = true;
}

bool LatestJob::isBusy() const {
    return state_->running;
}

bool LatestJob::anyBusy() {
    return runningJobs > 0;
}

void LatestJob::submit(Job job) {
    if (state_->running) {
        state_->waiting = std::move(job);
        state_->superseded = true;
    } else {
        start(state_, std::move(job));
    }
}

void LatestJob::start(const std::shared_ptr<State>& state, Job job) {
    state->running = true;
    state->superseded = false;
    ++runningJobs;
    inBackground([state, job = std::move(job), graceMs = state->lastGaveUp ? kLongerGraceMs : kGraceMs,
                  application = QCoreApplication::instance()] {
        bool gaveUp = false;
        auto result = job([&, grace = QDeadlineTimer(graceMs)] {
            gaveUp = gaveUp || state->cancelled || (state->superseded && grace.hasExpired());
            return gaveUp;
        });
        QMetaObject::invokeMethod(application, [state, gaveUp, deliver = std::move(result)] {
            --runningJobs;
            state->running = false;
            state->lastGaveUp = gaveUp;
            if (state->cancelled) {
                return;
            }
            if (state->waiting) {
                start(state, std::exchange(state->waiting, {}));
            }
            if (!gaveUp) {
                deliver();
            }
        });
    });
}

void inBackground(std::function<void()> work) {
    // More threads than cores, so that a job stuck on a slow disk cannot hold up the plots.
    constexpr int kFewestThreads = 8;
    auto* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), kFewestThreads));
    pool->start(std::move(work));
}

} // namespace splitscope
