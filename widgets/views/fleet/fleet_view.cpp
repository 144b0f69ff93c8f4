#include "views/fleet/fleet_view.h"

#include "common/card.h"
#include "common/controls.h"
#include "common/display_text.h"
#include "common/icons.h"
#include "common/workspace.h"
#include "models/cell_delegate.h"
#include "models/fleet_model.h"
#include "plots/split_curve_plot.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QTableView>

#include <set>

namespace splitscope {

FleetView::FleetView(Workspace& workspace, FleetModel& fleet)
    : View(workspace), filter_(new FleetFilter(fleet, this)), table_(makeTable(fleet, filter_, 38, "fleetTable")),
      reporting_(new Tile(tr("Reporting"), "reporting")), weak_(new Tile(tr("Weak links"), "weak")),
      slowest_(new Tile(tr("Slowest p99"), "slowest")), migrations_(new Tile(tr("Migrations"), "fleetMigrations")) {
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setSortingEnabled(true);
    table_->sortByColumn(FleetModel::Gateway, Qt::AscendingOrder);
    filter_->bindSelection(*table_, workspace);
    connect(table_, &QTableView::activated, this, &FleetView::gatewayOpened);

    auto* search = new QLineEdit;
    search->setObjectName("fleetFilter");
    search->setPlaceholderText(tr("Filter by name, state, model or split"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(300);
    search->addAction(themedIcon("search", &Theme::muted), QLineEdit::LeadingPosition);
    connect(search, &QLineEdit::textChanged, filter_, &FleetFilter::setWords);
    connect(addAction(tr("Filter"), QKeySequence::Find), &QAction::triggered, search, [search] { search->setFocus(); });

    auto* card = new Card(tr("Gateways"), table_, partLegend(Swatch::Box));
    card->setNote(tr("Double-click one to monitor it, or select several to control them"));
    card->addToHeader(search);
    auto* tiles = makeRow();
    for (auto* tile : {reporting_, weak_, slowest_, migrations_}) {
        tiles->addWidget(tile, 1);
    }
    auto* layout = makeColumn(content());
    layout->addLayout(tiles);
    layout->addWidget(card, 1);
    connect(&workspace, &Workspace::fleetChanged, this, &FleetView::refresh);
}

std::vector<std::string> FleetView::chosenGateways() const {
    std::set<std::string> names;
    for (const auto& row : table_->selectionModel()->selectedRows()) {
        names.insert(filter_->idAt(row).gateway);
    }
    return names.empty() ? View::chosenGateways() : std::vector(names.begin(), names.end());
}

void FleetView::refresh() {
    const auto& rows = workspace().fleet();
    if (rows.empty()) {
        showWaiting();
        return;
    }
    showContent();
    const auto totals = fleetTotals(rows);
    reporting_->present(tr("%1 of %2").arg(totals.reporting).arg(rows.size()),
                        totals.stale > 0 ? tr("%1 stale or down").arg(totals.stale) : tr("none stale or down"));
    weak_->present(QString::number(totals.weakLinks), tr("uplink below the floor"));
    const auto* slowest = totals.slowest;
    slowest_->present(shown(formatMs(slowest != nullptr ? slowest->p99Ms : kMissing)),
                      slowest != nullptr ? shown(slowest->id.label()) : QString());
    migrations_->present(QString::number(totals.migrations), tr("in the last minute"));
}

} // namespace splitscope
