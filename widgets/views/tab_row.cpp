#include "views/tab_row.h"

#include "common/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QToolButton>

namespace splitscope {

QBoxLayout* makeTabRow(QWidget* owner, const std::vector<Tab>& tabs, const std::function<void(int)>& onChosen) {
    auto* row = makeRow();
    row->setSpacing(2);
    auto* group = new QActionGroup(owner);
    for (const auto& [name, text] : tabs) {
        auto* action = group->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(row->count() == 0);
        QObject::connect(action, &QAction::triggered, owner, [onChosen, index = row->count()] { onChosen(index); });
        auto* tab = makeToolButton(action, Qt::ToolButtonTextOnly);
        tab->setProperty("role", "tab");
        row->addWidget(tab);
    }
    row->addStretch();
    return row;
}

} // namespace splitscope
