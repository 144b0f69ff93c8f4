#pragma once

#include <QDialog>

namespace splitscope {

/// Asks for an address, and says at once what is wrong with a bad one.
class ConnectDialog final : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(const QStringList& recentUrls, QWidget* parent);

signals:
    void chosen(const QString& url);
};

} // namespace splitscope
