#include "shell/command_form.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "formats/profile_file.h"
#include "model/profile_builder.h"
#include "split/policies.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace splitscope {
namespace {

enum Choice : std::uint8_t { Pin, Edge, Release, ChangePolicy, PushProfile, Undo };

QWidget* makePage(std::initializer_list<QWidget*> widgets) {
    auto* page = new QWidget;
    auto* row = makeRow();
    for (auto* widget : widgets) {
        row->addWidget(widget);
    }
    row->addStretch();
    auto* column = makeColumn(page);
    column->addLayout(row);
    return page;
}

} // namespace

CommandForm::CommandForm(const Steering& steering, std::size_t split)
    : action_(new QComboBox), split_(new QSpinBox), policy_(new QComboBox), profileNote_(makeElidedLabel({}, "muted")) {
    action_->setObjectName("commandAction");
    action_->setAccessibleName(tr("Command"));
    action_->addItems({tr("Pin a split"), tr("Force edge-only"), tr("Release the split"), tr("Change the policy"),
                       tr("Push a profile"), tr("Undo the last command")});
    split_->setObjectName("commandSplit");
    split_->setAccessibleName(tr("Layers on the edge"));
    split_->setButtonSymbols(QSpinBox::NoButtons);
    split_->setFixedSize(70, 28);
    split_->setRange(0, kMaxLayers);
    split_->setValue(static_cast<int>(std::min(split, kMaxLayers)));

    const auto note = [](const QString& text) { return makePage({makeLabel(text, "muted")}); };
    const QList<QWidget*> pages{
        makePage({split_, makeLabel(tr("layers on the edge, whatever the link does"), "muted")}),
        note(tr("Every frame runs on the gateway until the split is released.")),
        note(tr("The policy chooses the split again.")),
        makePolicyPage(steering),
        makeProfilePage(),
        note(tr("Each gateway takes back the last command that it carried out."))};
    auto* layout = makeColumn(this);
    layout->addWidget(action_, 0, Qt::AlignLeft);
    for (auto* page : pages) {
        layout->addWidget(page);
        page->setVisible(page == pages.front());
        connect(action_, &QComboBox::currentIndexChanged, page,
                [page, own = pages.indexOf(page)](int index) { page->setVisible(index == own); });
    }
    connect(action_, &QComboBox::currentIndexChanged, this, &CommandForm::edited);
    connect(policy_, &QComboBox::currentIndexChanged, this, &CommandForm::edited);
    connect(split_, &QSpinBox::valueChanged, this, &CommandForm::edited);
}

QWidget* CommandForm::makePolicyPage(const Steering& steering) {
    sliders_ = makePolicySliders();
    const SliderScale speed{0.1, 10, true, 0.001, 1000};
    for (const auto& [key, label] : {std::pair("edge_speed", tr("Edge speed")), {"cloud_speed", tr("Cloud speed")}}) {
        sliders_.push_back({"", key, new ValueSlider(label, " ×", speed, key)});
    }
    sliders_.push_back(
        {"", "overhead_percent", new ValueSlider(tr("Overhead"), " %", {0, 30, false, 0, 1000}, "overhead_percent")});
    policy_->setAccessibleName(tr("Policy"));
    policy_->addItem(tr("Keep each one's policy"));
    policy_->addItems({"adaptive", "threshold", "edge", "cloud"});
    auto* page = makePage(
        {policy_, makeLabel(tr("Only what you change is sent. The rows are for adaptive, for threshold and for both."),
                            "muted")});
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    for (int at = 0; const auto& entry : sliders_) {
        connect(entry.slider, &ValueSlider::edited, this, [this, key = entry.key](double value) {
            settings_[key] = value;
            emit edited();
        });
        grid->addWidget(entry.slider, at / 3, at % 3);
        ++at;
    }
    showSettings(PolicySpec().values());
    showSettings(steering.settings);
    static_cast<QBoxLayout*>(page->layout())->addLayout(grid);
    return page;
}

void CommandForm::showSettings(const SettingValues& settings) {
    for (const auto& entry : sliders_) {
        if (const auto found = settings.find(entry.key); found != settings.end()) {
            entry.slider->setValue(found->second);
        }
    }
}

QWidget* CommandForm::makeProfilePage() {
    auto* choose = makeButton(tr("Choose a file…"), "chooseProfile");
    profileNote_->setText(tr("New timings and sizes for the layers that the gateway already runs."));
    connect(choose, &QPushButton::clicked, this, [this] {
        connect(shownOnce(new QFileDialog(this, tr("Profile"), {}, tr("Profiles (*.json)"))),
                &QFileDialog::fileSelected, this, &CommandForm::readProfileFile);
    });
    return makePage({choose, profileNote_});
}

void CommandForm::readProfileFile(const QString& path) {
    job_.run(
        [file = path.toStdString()]() -> std::pair<std::shared_ptr<const Profile>, std::string> {
            try {
                return {std::make_shared<const Profile>(readProfile(file)), file};
            } catch (const std::runtime_error& error) {
                return {nullptr, error.what()};
            }
        },
        [this](const auto& result) {
            profile_ = result.first;
            profileNote_->setText(shown(result.second));
            emit edited();
        });
}

std::optional<CommandRecord> CommandForm::command() const {
    const auto policy = policy_->currentIndex() > 0 ? policy_->currentText().toStdString() : std::string();
    switch (action_->currentIndex()) {
    case Pin:
        return CommandRecord{.action = Action::Pin, .steering = {.pin = split_->value()}};
    case Edge:
        return CommandRecord{.action = Action::Pin, .steering = {.pin = kEdgeOnly}};
    case Release:
        return CommandRecord{.action = Action::Release};
    case ChangePolicy:
        return policy.empty() && settings_.empty()
                   ? std::nullopt
                   : std::optional(CommandRecord{.action = Action::Policy, .steering = {policy, settings_}});
    case PushProfile:
        return profile_ ? std::optional(CommandRecord{.action = Action::Profile, .profile = profile_}) : std::nullopt;
    default:
        return CommandRecord{.action = Action::Undo};
    }
}

void CommandForm::choosePolicy(const Steering& change) {
    settings_ = change.settings;
    showSettings(settings_);
    policy_->setCurrentText(shown(change.policy));
    action_->setCurrentIndex(ChangePolicy);
}

void CommandForm::chooseUndo() {
    action_->setCurrentIndex(Undo);
    emit edited();
}

} // namespace splitscope
