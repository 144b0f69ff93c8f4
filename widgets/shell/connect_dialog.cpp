#include "shell/connect_dialog.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "model/error.h"
#include "net/url.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace splitscope {

ConnectDialog::ConnectDialog(const QStringList& recentUrls, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Connect"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    auto* address = new QComboBox;
    address->setAccessibleName(tr("Address"));
    address->setEditable(true);
    address->setCompleter(nullptr);
    address->addItems(recentUrls.isEmpty() ? QStringList{shown(Url().text())} : recentUrls);
    address->lineEdit()->selectAll();
    auto* hint = makeLabel(tr("To try it, run: splitctl simulate --listen 127.0.0.1:%1").arg(kDefaultPort), "caption");
    hint->setObjectName("connectHint");
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);

    auto* layout = makeColumn(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->addWidget(makeLabel(tr("Address of a server of records"), "heading"));
    layout->addWidget(address);
    layout->addWidget(hint);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, address, hint] {
        try {
            const auto url = Url::parse(address->currentText().toStdString());
            accept();
            emit chosen(shown(url.text()));
        } catch (const InputError& error) {
            hint->setText(shown(error.what()));
        }
    });
}

} // namespace splitscope
