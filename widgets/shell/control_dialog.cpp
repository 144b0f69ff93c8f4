#include "shell/control_dialog.h"

#include "common/card.h"
#include "common/controls.h"
#include "common/display_text.h"
#include "common/workspace.h"
#include "models/cell_delegate.h"
#include "models/command_model.h"
#include "shell/command_form.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTableView>

namespace splitscope {
namespace {

CommandForm* formFor(const Workspace& workspace, const std::string& gateway) {
    const auto row =
        std::ranges::find(workspace.fleet(), gateway, [](const FleetRow& of) { return of.status.id.gateway; });
    return new CommandForm(workspace.state().data->find({gateway}).gateway->hello().steering,
                           row != workspace.fleet().end() ? row->status.split.value_or(0) : 0);
}

} // namespace

ControlDialog::ControlDialog(Workspace& workspace, std::vector<std::string> gateways, QWidget* parent)
    : QDialog(parent), workspace_(workspace), gateways_(std::move(gateways)),
      form_(formFor(workspace, gateways_.front())), model_(new CommandModel(this)),
      send_(makeButton(tr("Send"), "sendCommand")), undo_(makeButton(tr("Undo…"), "undoCommand")) {
    setWindowTitle(gateways_.size() == 1 ? tr("Control %1").arg(shown(gateways_.front()))
                                         : tr("Control %1 gateways").arg(gateways_.size()));
    resize(860, 480);
    auto* table = makeTable(*model_, model_, 30, "commandTable");
    table->setSelectionMode(QAbstractItemView::NoSelection);
    auto* close = makeButton(tr("Close"), "closeControl");
    auto* buttons = makeRow();
    buttons->addWidget(undo_);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(send_);
    // Enter ends a number; it must not also send the command before its effect has been seen.
    for (auto* button : {undo_, close, send_}) {
        button->setAutoDefault(false);
    }
    send_->setProperty("role", "primary");
    auto* layout = makeColumn(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->addWidget(form_);
    layout->addWidget(new Card(tr("Effect"), table), 1);
    layout->addLayout(buttons);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(send_, &QPushButton::clicked, this, &ControlDialog::send);
    connect(undo_, &QPushButton::clicked, form_, &CommandForm::chooseUndo);
    connect(&workspace, &Workspace::changed, this, &ControlDialog::refresh);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    connect(form_, &CommandForm::edited, this, [this] {
        sent_.clear();
        job_.cancel();
        send_->setEnabled(false);
        refresh();
    });
    send_->setEnabled(false);
    refresh();
}

void ControlDialog::proposePolicy(const Steering& change) {
    form_->choosePolicy(change);
}

void ControlDialog::refresh() {
    const auto& state = workspace_.state();
    job_.run(
        [snapshot = state.data, now = state.extent.end, gateways = gateways_, command = form_->command(), sent = sent_,
         shownRows = model_->rows()] {
            auto rows = sent.empty() ? std::vector<CommandRow>() : shownRows;
            for (const auto& [row, record] : sent) {
                std::tie(rows[row].fate, rows[row].refusal) = fateOf(*snapshot, record, wallClock());
            }
            for (std::size_t row = 0; sent.empty() && command && row < gateways.size(); ++row) {
                rows.push_back({previewCommand(*snapshot, gateways[row], *command, now)});
            }
            return rows;
        },
        [this](std::vector<CommandRow> rows) {
            send_->setEnabled(sent_.empty() && std::ranges::any_of(rows, [](const CommandRow& row) {
                                  return row.preview.objection.empty();
                              }));
            model_->present(std::move(rows));
        });
}

void ControlDialog::send() {
    for (std::size_t row = 0; row < model_->rows().size(); ++row) {
        if (const auto& preview = model_->rows()[row].preview; preview.objection.empty()) {
            workspace_.command(sent_[row] =
                                   addressCommand(*workspace_.state().data, preview.gateway, *form_->command()));
        }
    }
    job_.cancel();
    send_->setEnabled(false);
    refresh();
}

} // namespace splitscope
