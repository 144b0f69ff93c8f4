#include "shell/connect_dialog.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/workspace.h"
#include "net/url.h"
#include "shell/opener.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace splitscope {

ConnectDialog::ConnectDialog(Workspace& workspace, Opener& opener, QWidget* parent)
    : QDialog(parent), opener_(opener), saved_(new QComboBox), mode_(new QComboBox), address_(new QLineEdit),
      credentials_(new QLineEdit), hint_(makeLabel()) {
    setWindowTitle(tr("Connect"));
    setMinimumWidth(600);
    hint_->setObjectName("connectHint");
    hint_->setWordWrap(true);
    hint_->setMinimumHeight(52);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* layout = makeColumn(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->addLayout(layOutFields());
    layout->addWidget(hint_);
    layout->addWidget(buttons);
    listSaved();
    fillIn(connections_.value(0, {shown(Url().text())}));
    say(tr("tcp:// and mqtt:// are for this machine alone. Beyond it, use tls:// or mqtts:// with a folder from "
           "splitctl credentials. For chips, give an exporter or a Prometheus server as http:// or https://."),
        "caption");
    address_->setFocus();
    address_->selectAll();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::attempt);
    connect(saved_, &QComboBox::activated, this, [this](int row) { fillIn(connections_.value(row)); });
    connect(address_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.startsWith("mqtt", Qt::CaseInsensitive) || text.startsWith("http", Qt::CaseInsensitive)) {
            mode_->setCurrentIndex(0);
        }
    });
    connect(this, &QDialog::rejected, &workspace, &Workspace::abandonOpening);
    connect(&workspace, &Workspace::failed, this, [this](const QString& message) { say(message, "problem"); });
    connect(&workspace, &Workspace::changed, this, [this, &workspace] {
        if (!workspace.openingProblem().isEmpty()) {
            say(workspace.openingProblem(), "problem");
        }
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        if (attempted_) {
            connections_.removeAll(*attempted_);
            connections_.prepend(*attempted_);
            saveConnections(connections_);
            accept();
        }
    });
}

QLayout* ConnectDialog::layOutFields() {
    mode_->setObjectName("connectMode");
    mode_->addItems(
        {tr("Connect to a broker, recorder, simulation or chip exporter"), tr("Listen for gateways that dial in")});
    saved_->setObjectName("savedConnections");
    saved_->setPlaceholderText(tr("Connections that worked are saved here"));
    saved_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    address_->setObjectName("address");
    credentials_->setObjectName("credentials");
    credentials_->setPlaceholderText(tr("None"));
    auto* forget = makeButton(tr("Forget"), "forgetConnection");
    auto* browse = makeButton(tr("Browse…"), "browseCredentials");
    connect(forget, &QPushButton::clicked, this, [this] {
        connections_.removeAll(connections_.value(saved_->currentIndex()));
        saveConnections(connections_);
        listSaved();
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Credentials folder"), credentials_->text());
        dialog->setFileMode(QFileDialog::Directory);
        connect(shownOnce(dialog), &QFileDialog::fileSelected, credentials_, &QLineEdit::setText);
    });
    auto* form = new QFormLayout;
    const auto addRow = [&](const QString& label, QWidget* field, QPushButton* button = nullptr) {
        auto* row = makeRow();
        row->addWidget(field, 1);
        field->setAccessibleName(label);
        if (button != nullptr) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        form->addRow(makeLabel(label, "muted"), row);
    };
    addRow(tr("Saved"), saved_, forget);
    addRow(tr("How"), mode_);
    addRow(tr("Address"), address_);
    addRow(tr("Credentials"), credentials_, browse);
    return form;
}

SavedConnection ConnectDialog::entered() const {
    return {address_->text().trimmed(), mode_->currentIndex() == 1, credentials_->text().trimmed()};
}

void ConnectDialog::listSaved() {
    saved_->clear();
    for (const auto& connection : connections_) {
        saved_->addItem(connection.title());
    }
    saved_->setCurrentIndex(connections_.isEmpty() ? -1 : 0);
}

void ConnectDialog::fillIn(const SavedConnection& connection) {
    mode_->setCurrentIndex(connection.listens ? 1 : 0);
    address_->setText(connection.url);
    credentials_->setText(connection.credentialsFolder);
}

void ConnectDialog::attempt() {
    try {
        static_cast<void>(entered().source());
        say(tr("Connecting…"), "caption");
        attempted_ = entered();
        opener_.open({}, {*attempted_});
    } catch (const InputError& error) {
        say(shown(error.what()), "problem");
    }
}

void ConnectDialog::say(const QString& text, const char* role) {
    if (hint_->text() != text) {
        hint_->setText(text);
        hint_->setProperty("role", role);
        style()->unpolish(hint_);
        style()->polish(hint_);
    }
}

} // namespace splitscope
