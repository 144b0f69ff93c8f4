#include "views/lab/chips_tabs.h"

#include "common/controls.h"
#include "common/workspace.h"
#include "views/lab/lab_page.h"
#include "views/tab_row.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>

namespace splitscope {

ChipsTabs::ChipsTabs(Workspace& workspace, View* live) : View(workspace), lab_(new LabPage) {
    auto* pages = new QStackedWidget;
    pages->addWidget(live);
    pages->addWidget(lab_);
    auto* layout = makeColumn(content());
    layout->addLayout(makeTabRow(this, {{"instancesTab", tr("Instances")}, {"labTab", tr("Scheduler lab")}},
                                 [pages](int index) { pages->setCurrentIndex(index); }));
    layout->addWidget(pages, 1);
    connect(&workspace, &Workspace::instanceWanted, findChild<QAction*>("instancesTab"), &QAction::trigger);
}

} // namespace splitscope
