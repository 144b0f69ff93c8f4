#include "views/what_if/scenario_panel.h"

#include "common/controls.h"
#include "common/value_slider.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace splitscope {

ScenarioPanel::ScenarioPanel() {
    auto& settings = scenario_.settings;
    const auto speed = SliderScale{0.1, 10, true, 0.001, 1000};
    sliders_ = {
        {new ValueSlider(tr("Bandwidth"), " Mbps", {0.1, 1000, true, 0, 1e6}, "bandwidth"), &scenario_.link.mbps},
        {new ValueSlider(tr("Round trip"), " ms", {0, 500, false, 0, 1e6}, "rtt"), &scenario_.link.rttMs},
        {new ValueSlider(tr("Edge speed"), " ×", speed, "edgeSpeed"), &settings.edgeSpeed},
        {new ValueSlider(tr("Cloud speed"), " ×", speed, "cloudSpeed"), &settings.cloudSpeed},
        {new ValueSlider(tr("Input size"), " kB", {1, 30'000, true, 0, 1e9}, "inputSize"), &inputKilobytes_},
        {new ValueSlider(tr("Compression"), " ×", {1, 64, true, 0.1, 1e4}, "compression"), &settings.codecRatio},
        {new ValueSlider(tr("Compression time"), " ms", {0, 50, false, 0, 1e6}, "codecTime"), &settings.codecMs},
        {new ValueSlider(tr("Overhead"), " %", {0, 30, false, 0, 1000}, "overhead"), &settings.overheadPercent},
        {new ValueSlider(tr("Margin"), " %", {0, 100}, "margin"), &settings.marginPercent},
    };
    switches_ = {{new QCheckBox(tr("Plan for the worst case")), &settings.planWorstCase},
                 {new QCheckBox(tr("Input stays on the gateway")), &settings.keepInputLocal},
                 {new QCheckBox(tr("Whole model only")), &settings.wholeModelOnly}};

    auto* body = new QWidget;
    auto* layout = makeColumn(body);
    layout->setContentsMargins(0, 4, 2, 0);
    layout->setSpacing(7);
    for (const auto& [slider, field] : sliders_) {
        layout->addWidget(slider);
        connect(slider, &ValueSlider::edited, this, [this, target = field](double value) {
            *target = value;
            if (target == &inputKilobytes_) {
                scenario_.inputBytes = 1000 * value;
            }
            emit edited();
        });
    }
    for (const auto& [box, field] : switches_) {
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, target = field](bool checked) {
            *target = checked;
            emit edited();
        });
    }
    layout->addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ScenarioPanel::setScenario(Scenario scenario) {
    scenario_ = std::move(scenario);
    inputKilobytes_ = static_cast<double>(scenario_.profile->inputBytes()) / 1000;
    for (const auto& [slider, field] : sliders_) {
        slider->setValue(*field);
    }
    for (const auto& [box, field] : switches_) {
        box->setChecked(*field);
    }
}

bool ScenarioPanel::isBeingEdited() const {
    return std::ranges::any_of(sliders_, [](const auto& entry) { return entry.first->isBeingEdited(); });
}

} // namespace splitscope
