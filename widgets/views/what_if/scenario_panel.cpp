#include "views/what_if/scenario_panel.h"

#include "common/controls.h"
#include "common/display_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace splitscope {
namespace {

QBoxLayout& makeSection(QWidget* widget) {
    auto* layout = makeColumn(widget);
    layout->setSpacing(7);
    return *layout;
}

void addHeading(QBoxLayout& layout, const QString& text) {
    layout.addSpacing(6);
    layout.addWidget(makeLabel(text, "heading"));
}

} // namespace

ScenarioPanel::ScenarioPanel()
    : objective_(makeChoice(tr("Objective"), "objective")), policy_(makeChoice(tr("Policy"), "replayPolicy")),
      linkSection_(new QWidget), policySection_(new QWidget) {
    auto* body = new QWidget;
    auto& layout = makeSection(body);
    layout.setContentsMargins(0, 4, 2, 0);
    addLinkSection(makeSection(linkSection_));
    addPolicySection(makeSection(policySection_));
    layout.addWidget(linkSection_);
    layout.addWidget(policySection_);
    addCommonSections(layout);
    layout.addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showReplaySettings(false);
}

void ScenarioPanel::addLinkSection(QBoxLayout& layout) {
    objective_->addItems(
        {tr("Lowest latency"), tr("Most frames a second"), tr("Least edge energy"), tr("Fewest bytes sent")});
    connect(objective_, &QComboBox::activated, this, [this](int index) {
        values_.scenario.objective = static_cast<Objective>(index);
        emit edited();
    });
    layout.addWidget(objective_);
    addSwitch(layout, tr("Any cut and measured codec"), "anyCut", anyCut_);
    addSlider(layout, tr("Bandwidth"), " Mbps", {0.1, 1000, true, 0, 1e6}, "bandwidth", values_.scenario.link.mbps);
}

void ScenarioPanel::addPolicySection(QBoxLayout& layout) {
    policy_->addItems({"adaptive", "threshold", "edge", "cloud", "oracle"});
    connect(policy_, &QComboBox::textActivated, this, [this](const QString& name) {
        values_.policy.name = name.toStdString();
        showValues();
        emit edited();
    });
    layout.addWidget(policy_);
    addSwitch(layout, tr("Gateway can resume a frame"), "canResume", canResume_);
    for (const auto& entry : policySliders_) {
        layout.addWidget(entry.slider);
        connect(entry.slider, &ValueSlider::edited, this, [this, key = entry.key](double value) {
            values_.policy = values_.policy.with({{key, value}});
            emit edited();
        });
    }
    addSlider(layout, tr("Switch cost"), " ms", {0, 100, false, 0, 1e6}, "switchCost", values_.switchMs);
}

void ScenarioPanel::addCommonSections(QBoxLayout& layout) {
    auto& settings = values_.scenario.settings;
    const SliderScale speed{0.1, 10, true, 0.001, 1000};
    addSlider(layout, tr("Round trip"), " ms", {0, 500, false, 0, 1e6}, "rtt", values_.scenario.link.rttMs);
    addSlider(layout, tr("Edge speed"), " ×", speed, "edgeSpeed", settings.edgeSpeed);
    addSlider(layout, tr("Cloud speed"), " ×", speed, "cloudSpeed", settings.cloudSpeed);
    addSlider(layout, tr("Input size"), " kB", {1, 30'000, true, 0, 1e9}, "inputSize", inputKilobytes_);
    addSlider(layout, tr("Compression"), " ×", {1, 64, true, 0.1, 1e4}, "compression", settings.codecRatio);
    addSlider(layout, tr("Compression time"), " ms", {0, 50, false, 0, 1e6}, "codecTime", settings.codecMs);
    addSlider(layout, tr("Codec error allowed"), " ×", {0, 0.2, false, 0, 1}, "maxError", settings.maxError);
    addSlider(layout, tr("Overhead"), " %", {0, 30, false, 0, 1000}, "overhead", settings.overheadPercent);
    addSlider(layout, tr("Margin"), " %", {0, 100}, "margin", settings.marginPercent);
    addSwitch(layout, tr("Plan for the worst case"), "planWorstCase", settings.planWorstCase);

    addHeading(layout, tr("Constraints (0 is none)"));
    addSwitch(layout, tr("Input stays on the gateway"), "keepInputLocal", settings.keepInputLocal);
    addSwitch(layout, tr("Whole model only"), "wholeModelOnly", settings.wholeModelOnly);
    addSlider(layout, tr("Deadline"), " ms", {0, 2000, false, 0, 1e9}, "deadline", settings.deadlineMs);
    addSlider(layout, tr("Edge memory"), " MB", {0, 1000, false, 0, 1e9}, "edgeMemory", settings.edgeMemoryMb);
    addSlider(layout, tr("Data a day"), " MB", {0, 50'000, false, 0, 1e9}, "dataBudget", settings.dataBudgetMb);

    addHeading(layout, tr("Stream"));
    addSlider(layout, tr("Frame rate"), " /s", {0.1, 120, true, 0.001, 1e4}, "frameRate", settings.frameRate);
    addSlider(layout, tr("Its weight"), "", {0.1, 10, true, 0.001, 1e6}, "streamWeight", settings.streamWeight);
    addSlider(layout, tr("Others' weight"), "", {0, 10, false, 0, 1e6}, "otherWeight", settings.otherStreamsWeight);

    addHeading(layout, tr("The gateway's power"));
    const SliderScale power{0, 30, false, 0, 1e5};
    addSlider(layout, tr("Computing"), " W", power, "edgeWatts", settings.edgeWatts);
    addSlider(layout, tr("Uploading"), " W", power, "radioWatts", settings.radioWatts);
    addSlider(layout, tr("Waiting"), " W", power, "idleWatts", settings.idleWatts);
}

void ScenarioPanel::addSlider(QBoxLayout& layout, const QString& label, const QString& suffix, SliderScale scale,
                              const char* name, double& field) {
    auto* slider = sliders_.emplace_back(new ValueSlider(label, suffix, scale, name), &field).first;
    layout.addWidget(slider);
    connect(slider, &ValueSlider::edited, this, [this, &field](double value) {
        field = value;
        onEdit(&field);
    });
}

void ScenarioPanel::addSwitch(QBoxLayout& layout, const QString& label, const char* name, bool& field) {
    auto* box = switches_.emplace_back(new QCheckBox(label), &field).first;
    box->setObjectName(name);
    layout.addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, &field](bool checked) {
        field = checked;
        onEdit(&field);
    });
}

void ScenarioPanel::onEdit(const void* field) {
    editedFields_.insert(field);
    if (field == &inputKilobytes_) {
        values_.scenario.inputBytes = 1000 * inputKilobytes_;
    }
    values_.scenario.search = anyCut_ ? CutSearch::AnyCut : CutSearch::LayerOrder;
    values_.policy.cost = values_.scenario.settings;
    emit edited();
}

void ScenarioPanel::setValues(SavedScenario values) {
    values_ = std::move(values);
    const auto& scenario = values_.scenario;
    values_.policy.cost = scenario.settings;
    inputKilobytes_ = scenario.inputBytes.value_or(static_cast<double>(scenario.profile->inputBytes())) / 1000;
    anyCut_ = scenario.search == CutSearch::AnyCut;
    showValues();
}

void ScenarioPanel::adopt(const PipelineSettings& pipeline) {
    const auto take = [this](auto& field, auto value) { field = editedFields_.contains(&field) ? field : value; };
    take(values_.scenario.link.rttMs, pipeline.rttMs);
    take(values_.scenario.settings.frameRate, 1000 / pipeline.periodMs);
    take(canResume_, pipeline.canResume);
    values_.policy.cost = values_.scenario.settings;
    showValues();
}

void ScenarioPanel::showValues() {
    for (const auto& [slider, field] : sliders_) {
        slider->setValue(*field);
    }
    for (const auto& [box, field] : switches_) {
        box->setChecked(*field);
    }
    const auto settings = values_.policy.values();
    for (const auto& [policy, key, slider] : policySliders_) {
        slider->setValue(settings.find(key)->second);
        slider->setVisible(policy == values_.policy.name);
    }
    const auto name = shown(values_.policy.name);
    if (policy_->findText(name) < 0) {
        policy_->addItem(name);
    }
    policy_->setCurrentText(name);
    objective_->setCurrentIndex(static_cast<int>(values_.scenario.objective));
}

void ScenarioPanel::showReplaySettings(bool replay) {
    linkSection_->setVisible(!replay);
    policySection_->setVisible(replay);
}

bool ScenarioPanel::isBeingEdited() const {
    return std::ranges::any_of(sliders_, [](const auto& entry) { return entry.first->isBeingEdited(); });
}

} // namespace splitscope
