#include "views/lab/lab_panel.h"

#include "common/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace splitscope {
namespace {

/// The reference workload on the reference chip.
SettingValues defaults() {
    SettingValues values{{"dense", 1},
                         {"sparse", 1},
                         {"compute", 0},
                         {"memory", 0},
                         {"mix", 0},
                         {"seed", 1},
                         {"task_view", static_cast<double>(Views().tasks)},
                         {"instance_view", static_cast<double>(Views().instances)}};
    static constexpr std::tuple<WorkloadSettings, ChipSettings, RewardSettings, LearningSettings> kSettings;
    std::apply([&](const auto&... settings) { (values.merge(valuesOf(settings)), ...); }, kSettings);
    return values;
}

} // namespace

LabPanel::LabPanel() {
    auto* body = new QWidget;
    layout_ = makeColumn(body);
    layout_->setSpacing(7);
    layout_->setContentsMargins(0, 4, 2, 0);
    const auto addHeading = [this](const QString& text) {
        layout_->addSpacing(layout_->count() > 0 ? 6 : 0);
        layout_->addWidget(makeLabel(text, "heading"));
    };
    const SliderScale instances{0, 16, false, 0, 64};
    addHeading(tr("Instances"));
    addSlider("dense", tr("Dense"), "", instances, Kind::Count);
    addSlider("sparse", tr("Sparse"), "", instances, Kind::Count);
    addSlider("compute", tr("Compute-heavy"), "", instances, Kind::Count);
    addSlider("memory", tr("Memory-heavy"), "", instances, Kind::Count);
    addSlider("mix", tr("Drawn at random"), "", instances, Kind::Count);
    addHeading(tr("Load"));
    addSlider("dense_tasks", tr("Dense burst"), tr(" tasks"), {1, 1000, true, 1, 1e5}, Kind::Count);
    addSlider("dense_task_us", tr("Dense task"), " µs", {0.5, 50, true, 0.01, 1e6});
    addSlider("dense_period_us", tr("Dense period"), " µs", {50, 5000, true, 1, 1e7});
    addSlider("sparse_task_us", tr("Sparse task"), " µs", {0.5, 100, true, 0.01, 1e6});
    addSlider("sparse_gap_us", tr("Sparse gap"), " µs", {10, 2000, true, 0.1, 1e7});
    addSlider("change_percent", tr("Load changes"), " %", {0, 95});
    addSlider("duration_ms", tr("Length (0 is auto)"), " ms", {0, 500, false, 0, 6e5});
    addSlider("seed", tr("Seed"), "", {0, 100, false, 0, 1e9}, Kind::Count);
    addHeading(tr("Chip"));
    addSlider("dispatch_us", tr("Dispatch"), " µs", {0, 5, false, 0, 1e4});
    addSlider("switch_us", tr("Switch"), " µs", {0, 10, false, 0, 1e4});
    addSlider("host_us", tr("Host's delay"), " µs", {0, 20, false, 0, 1e4});
    addSlider("queue_depth", tr("Device queue"), tr(" tasks"), {1, 1024, true, 1, 65'536}, Kind::Count);
    addHeading(tr("Reward"));
    const SliderScale weight{0, 5, false, 0, 100};
    addSlider("target_percent", tr("Target utilisation"), " %", {1, 99});
    addSlider("utilization_weight", tr("Utilisation weight"), "", weight);
    addSlider("balance_weight", tr("Balance weight"), "", weight);
    addSlider("deviation_weight", tr("Deviation weight"), "", weight);
    addSlider("wait_weight", tr("Wait, in learning"), "", {1, 1e6, true, 0, 1e6});
    addHeading(tr("Views, for the next training"));
    addSlider("task_view", tr("Tasks"), "", {0, 200, false, 0, kWidestTaskView}, Kind::ForTraining);
    addSlider("instance_view", tr("Instances"), "", {0, 16, false, 0, kWidestInstanceView}, Kind::ForTraining);
    layout_->addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    reset();
}

void LabPanel::addSlider(const char* key, const QString& label, const QString& suffix, SliderScale scale, Kind kind) {
    auto* slider = sliders_[key] = new ValueSlider(label, suffix, scale, key);
    layout_->addWidget(slider);
    connect(slider, &ValueSlider::edited, this, [=, this](double given) {
        // An arrow key moves a slider by less than 1, and must still get to the next whole number.
        const double stepped = given > values_[key] ? std::ceil(given) : std::floor(given);
        const double whole = slider->isBeingEdited() ? std::round(given) : stepped;
        const double value = kind == Kind::Amount ? given : whole;
        if (value != given) {
            slider->setValue(value);
        }
        if (std::exchange(values_[key], value) != value && kind != Kind::ForTraining) {
            emit edited();
        }
    });
}

void LabPanel::reset() {
    values_ = defaults();
    for (const auto& [key, slider] : sliders_) {
        slider->setValue(values_[key]);
    }
}

std::size_t LabPanel::countOf(const char* key) const {
    return static_cast<std::size_t>(values_.find(key)->second);
}

WorkloadSpec LabPanel::workload() const {
    WorkloadSpec spec{.settings = withValues(WorkloadSettings(), values_), .seed = countOf("seed")};
    std::ranges::transform(kInstanceKindNames, spec.counts.begin(), [this](const char* kind) { return countOf(kind); });
    return spec;
}

TrainingSetup LabPanel::training() const {
    return {.views = {countOf("task_view"), countOf("instance_view")},
            .chip = withValues(ChipSettings(), values_),
            .reward = withValues(RewardSettings(), values_),
            .learning = withValues(LearningSettings(), values_),
            .seed = countOf("seed")};
}

} // namespace splitscope
