#include "shell/gateway_list.h"

#include "common/controls.h"
#include "models/cell_delegate.h"
#include "models/fleet_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPainter>

namespace splitscope {
namespace {

class RowDelegate final : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, 30};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kLatencyWidth = 46;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme().selection());
        }
        const auto cellAt = [&](int column) {
            return index.siblingAtColumn(column).data(TableModel::kCellRole).value<Cell>();
        };
        auto name = cellAt(FleetModel::State);
        name.text = index.data().toString();
        name.aside.clear();
        paintCell(*painter, option.rect.adjusted(5, 0, -kLatencyWidth - 4, 0), name);
        painter->save();
        painter->setFont(smallFont());
        paintCell(*painter, option.rect.adjusted(0, 0, -4, 0),
                  {.text = cellAt(FleetModel::P50).text, .ink = &Theme::muted}, Qt::AlignRight | Qt::AlignVCenter);
        painter->restore();
    }
};

} // namespace

GatewayList::GatewayList(Workspace& workspace, FleetModel& fleet) : Card(tr("Gateways")) {
    auto* sorted = new FleetFilter(fleet, this);
    sorted->sort(FleetModel::Gateway);
    auto* list = new QListView;
    list->setObjectName("gatewayList");
    list->setAccessibleName(tr("Gateways"));
    list->setModel(sorted);
    list->setItemDelegate(new RowDelegate(list));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    sorted->bindSelection(*list, workspace);
    addToHeader(makeLabel(tr("p50"), "caption"));
    body()->addWidget(list, 1);
    setMinimumWidth(150);
}

} // namespace splitscope
