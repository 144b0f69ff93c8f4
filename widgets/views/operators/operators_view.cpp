#include "views/operators/operators_view.h"

#include "common/card.h"
#include "common/controls.h"
#include "common/display_text.h"
#include "common/workspace.h"
#include "models/cell_delegate.h"
#include "models/operator_model.h"
#include "views/profile_picker.h"

#include <QBoxLayout>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace splitscope {

OperatorsView::OperatorsView(Workspace& workspace, QAction* openProfile)
    : View(workspace), picker_(new ProfilePicker(workspace, openProfile)), model_(new OperatorModel(this)),
      modelTile_(new Tile(tr("Model"), "operatorsModel")),
      regimeTiles_{new Tile(tr("Resident: fits the cache"), "resident"),
                   new Tile(tr("Spilling: up to twice the cache"), "spilling"),
                   new Tile(tr("Bandwidth: beyond that"), "bandwidthBound")} {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(TableModel::kSortRole);
    auto* table = makeTable(*model_, sorted, 30, "operatorTable");
    table->setSortingEnabled(true);
    table->sortByColumn(OperatorModel::Number, Qt::AscendingOrder);
    table_ = table;
    card_ = new Card(tr("Layers"), table);
    card_->addToHeader(picker_);
    card_->body()->addStretch();

    auto* tiles = makeRow();
    tiles->addWidget(modelTile_, 1);
    for (auto* tile : regimeTiles_) {
        tiles->addWidget(tile, 1);
    }
    auto* layout = makeColumn(content());
    layout->addLayout(tiles);
    layout->addWidget(card_, 1);
}

void OperatorsView::refresh() {
    const bool hasProfile = picker_->ensureProfile();
    table_->setVisible(hasProfile);
    if (!hasProfile) {
        job().cancel();
        modelTile_->present(tr("No profile"), {});
        for (auto* tile : regimeTiles_) {
            tile->present("–", {});
        }
        card_->setNote(tr("Select a gateway that sends its profile, or choose a file or a sample here."));
        return;
    }
    job().run(
        [picked = workspace().pickedProfile(), snapshot = workspace().state().data, id = workspace().selection(),
         cursor = workspace().timeline().cursor()] {
            const auto& stream = *snapshot->find(id).stream;
            const auto profile = picked ? picked : stream.profiles.valueAt(cursor);
            return OperatorRows{profile, bucketLayers(*profile, referencePlatform()),
                                picked ? nullptr : layerTimesAt(stream, cursor)};
        },
        [this](OperatorRows rows) { present(std::move(rows)); });
}

void OperatorsView::present(OperatorRows rows) {
    const auto& profile = *rows.profile;
    modelTile_->present(shown(profile.model), basisText(profile));
    for (std::size_t index = 0; const auto& share : regimeShares(profile, rows.buckets)) {
        regimeTiles_.at(index++)->present(tr("%1% of edge time").arg(qRound(100 * share.edgeTime)),
                                          tr("%1 of %2 layers").arg(share.layers).arg(profile.layers.size()));
    }
    const bool hasShapes = std::ranges::any_of(profile.layers, [](const Layer& layer) { return layer.op.has_value(); });
    const auto platform = shown(referencePlatform().description);
    card_->setNote(hasShapes
                       ? tr("on the reference platform (%1) · * outside the pool").arg(platform)
                       : tr("This profile has no operator shapes, so there are no levels and weights are left out."));
    model_->present(std::move(rows));
}

} // namespace splitscope
