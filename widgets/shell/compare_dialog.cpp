#include "shell/compare_dialog.h"

#include "common/card.h"
#include "common/controls.h"
#include "common/display_text.h"
#include "common/workspace.h"
#include "formats/text_log.h"
#include "models/cell_delegate.h"
#include "models/comparison_model.h"
#include "plots/distribution_plot.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTableView>

namespace splitscope {
namespace {

struct Runs {
    Figures open;
    Figures other;
    std::optional<StreamId> only;
    std::string failure;
};

} // namespace

CompareDialog::CompareDialog(const Workspace& workspace, const QString& otherLog, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Compare runs"));
    resize(1000, 520);
    auto* model = new ComparisonModel(tr("This run"), tr("Other"), this);
    auto* plot = new DistributionPlot({tr("This run"), tr("Other")}, tr("Reading the other log…"));
    auto* about = makeElidedLabel(otherLog, "muted");
    about->setObjectName("compared");
    auto* cards = makeRow();
    cards->addWidget(new Card(tr("Figures"), makeTable(*model, model, 28, "comparisonTable")), 1);
    cards->addWidget(new Card(tr("Latency"), plot,
                              {{tr("this run"), DistributionPlot::kInks[0], Swatch::Line},
                               {tr("other"), DistributionPlot::kInks[1], Swatch::Line}}),
                     1);
    auto* layout = makeColumn(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->addWidget(about);
    layout->addLayout(cards, 1);

    const auto selection = workspace.timeline().selection();
    job_.run(
        [snapshot = workspace.state().data, id = workspace.selection(), selection, path = otherLog.toStdString(),
         rules = workspace.alertRules(), closed = closed_.get_token()] {
            std::vector<std::unique_ptr<Source>> sources;
            sources.push_back(std::make_unique<TextLog>(path));
            Session session(std::move(sources), {.cache = CacheOptions::forUser(), .alerts = rules});
            while (session.state().loading && !closed.stop_requested()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(30));
            }
            const auto other = session.state();
            const auto* failed = other.firstIn(SourceState::Failed);
            const auto only = other.data->find(id).stream->frames.empty() ? std::nullopt : std::optional(id);
            return Runs{figuresOf(*snapshot, only, selection.empty() ? snapshot->extent : selection),
                        figuresOf(*other.data, only, other.extent), only,
                        failed != nullptr ? failed->status.detail : ""};
        },
        [=](const Runs& runs) {
            QStringList facts{
                runs.only ? shown(runs.only->label()) : tr("All gateways"),
                (selection.empty() ? tr("this whole run against %1") : tr("the selected range against %1"))
                    .arg(otherLog.section('/', -1))};
            if (runs.open.simulated || runs.other.simulated) {
                facts << tr("simulated");
            }
            about->setText(runs.failure.empty() ? facts.join(" · ") : tr("Cannot open %1").arg(shown(runs.failure)));
            model->present(compare(runs.open, runs.other));
            plot->present({runs.open.latencies, runs.other.latencies});
        });
}

} // namespace splitscope
