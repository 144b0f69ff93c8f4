#pragma once

#include "shell/saved_connections.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace splitscope {

class Opener;
class Workspace;

/// Asks how to reach the gateways. It stays open until the connection is up, and says why it is not.
class ConnectDialog final : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(Workspace& workspace, Opener& opener, QWidget* parent);

private:
    [[nodiscard]] QLayout* layOutFields();
    [[nodiscard]] SavedConnection entered() const;
    void listSaved();
    void fillIn(const SavedConnection& connection);
    void attempt();
    void say(const QString& text, const char* role);

    Opener& opener_;
    QList<SavedConnection> connections_ = loadConnections();
    QComboBox* saved_;
    QComboBox* mode_;
    QLineEdit* address_;
    QLineEdit* credentials_;
    QLabel* hint_;
    std::optional<SavedConnection> attempted_;
};

} // namespace splitscope
