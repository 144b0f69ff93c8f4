#include "shell/opener.h"

#include "common/display_text.h"
#include "common/workspace.h"
#include "formats/profile_file.h"
#include "net/tcp_source.h"
#include "shell/actions.h"
#include "shell/connect_dialog.h"
#include "sim/demo_source.h"
#include "telemetry/log_source.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace splitscope {
namespace {

constexpr int kMostRecent = 12;

bool isUrl(const QString& target) {
    return target.contains("://");
}

bool isProfile(const QString& path) {
    return QStringList{"json", "csv", "tsv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

struct ProfileResult {
    std::shared_ptr<const Profile> profile;
    std::string error;
};

template <typename Dialog>
Dialog* shownOnce(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace

Opener::Opener(Workspace& workspace, const Actions& actions, QWidget* window)
    : QObject(window), workspace_(workspace), actions_(actions), window_(window),
      recent_(QSettings().value("recent").toStringList()) {
    const auto logs = tr("Logs (*.jsonl *.log)");
    const auto profiles = tr("Profiles (*.json *.csv *.tsv)");
    const auto both = tr("Logs and profiles (*.jsonl *.log *.json *.csv *.tsv)");
    const auto all = tr("All files (*)");
    connect(actions.open, &QAction::triggered, this, [=, this] { browse({both, logs, profiles, all}); });
    connect(actions.openProfile, &QAction::triggered, this, [=, this] { browse({profiles}); });
    connect(actions.demo, &QAction::triggered, this, &Opener::openDemo);
    connect(actions.record, &QAction::triggered, this, &Opener::toggleRecording);
    connect(
        actions.recent, &QMenu::triggered, this, [this](QAction* action) { open({action->data().toString()}); },
        Qt::QueuedConnection);
    connect(actions.connect, &QAction::triggered, this, [this] {
        connect(shownOnce(new ConnectDialog(recent_.filter("://"), window_)), &ConnectDialog::chosen, this,
                [this](const QString& url) { open({url}); });
    });
    remember({});
}

void Opener::open(const QStringList& targets) {
    emit started();
    std::vector<std::unique_ptr<Source>> sources;
    try {
        for (const auto& target : targets) {
            if (isUrl(target)) {
                sources.push_back(std::make_unique<TcpSource>(Url::parse(target.toStdString())));
            } else if (isProfile(target)) {
                openProfile(target, std::nullopt);
            } else {
                sources.push_back(std::make_unique<LogSource>(target.toStdString()));
            }
        }
    } catch (const InputError& error) {
        emit failed(shown(error.what()));
        return;
    }
    remember(targets);
    if (!sources.empty()) {
        openSession(std::move(sources));
    }
}

void Opener::openDemo() {
    emit started();
    std::vector<std::unique_ptr<Source>> sources;
    sources.push_back(std::make_unique<DemoSource>());
    openSession(std::move(sources));
}

void Opener::openSession(std::vector<std::unique_ptr<Source>> sources) {
    if (!workspace_.state().recording.active) {
        workspace_.open(std::move(sources));
        return;
    }
    auto* question = shownOnce(new QMessageBox(QMessageBox::Question, tr("Stop recording?"),
                                               tr("Opening this ends the live session and its recording."),
                                               QMessageBox::Open | QMessageBox::Cancel, window_));
    connect(question, &QDialog::finished, this,
            [this, waiting = std::make_shared<decltype(sources)>(std::move(sources))](int answer) {
                if (answer == QMessageBox::Open) {
                    workspace_.open(std::move(*waiting));
                }
            });
}

void Opener::openProfile(const QString& path, std::optional<double> inputBytes) {
    profileJob_.run(
        [file = path.toStdString(), inputBytes]() -> ProfileResult {
            try {
                return {std::make_shared<const Profile>(readProfile(file, inputBytes))};
            } catch (const InputSizeNeeded&) {
                return {};
            } catch (const InputError& error) {
                return {.error = error.what()};
            }
        },
        [this, path](const ProfileResult& result) {
            if (result.profile) {
                workspace_.pickProfile(result.profile);
                emit profileOpened();
            } else if (result.error.empty()) {
                askInputSize(path);
            } else {
                emit failed(tr("Cannot open %1").arg(shown(result.error)));
            }
        });
}

void Opener::askInputSize(const QString& path) {
    auto* dialog = new QInputDialog(window_);
    dialog->setWindowTitle(tr("Input size"));
    dialog->setLabelText(tr("A table of layers does not say how large the model's input is.\n"
                            "Bytes in one input (224 × 224 RGB is 150528):"));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(224 * 224 * 3);
    connect(shownOnce(dialog), &QInputDialog::intValueSelected, this,
            [this, path](int bytes) { openProfile(path, bytes); });
}

void Opener::browse(const QStringList& filters) {
    const auto lastFile = std::ranges::find_if_not(recent_, isUrl);
    auto* dialog =
        new QFileDialog(window_, tr("Open"), lastFile == recent_.end() ? QString() : QFileInfo(*lastFile).path());
    dialog->setNameFilters(filters);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(shownOnce(dialog), &QFileDialog::filesSelected, this, &Opener::open);
}

void Opener::toggleRecording() {
    if (workspace_.state().recording.active) {
        workspace_.stopRecording();
        return;
    }
    auto* dialog = new QFileDialog(window_, tr("Record to"), {}, tr("Logs (*.jsonl)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("jsonl");
    dialog->selectFile("splitscope-" + clockText(wallClock(), "yyyy-MM-dd-HHmmss") + ".jsonl");
    connect(shownOnce(dialog), &QFileDialog::fileSelected, this, [this](const QString& path) {
        workspace_.startRecording(path);
        remember({path});
    });
}

void Opener::remember(const QStringList& targets) {
    for (const auto& target : targets) {
        recent_.prepend(isUrl(target) ? target : QFileInfo(target).absoluteFilePath());
    }
    recent_.removeDuplicates();
    recent_ = recent_.mid(0, kMostRecent);
    if (!targets.isEmpty()) {
        QSettings().setValue("recent", recent_);
    }
    actions_.recent->clear();
    actions_.recent->setEnabled(!recent_.isEmpty());
    for (const auto& target : recent_) {
        // A single ampersand would become a keyboard accelerator.
        actions_.recent->addAction(shown(target.toStdString()).replace('&', "&&"))->setData(target);
    }
}

} // namespace splitscope
