#pragma once

#include "common/latest_job.h"
#include "formats/trace_file.h"
#include "telemetry/query/rerun.h"

#include <QComboBox>

namespace splitscope {

class Workspace;

/// A link to replay, or why there is none.
struct ChosenLink {
    LinkHistory history;
    /// Where its frames were recorded; null for a trace.
    std::shared_ptr<const Snapshot> snapshot;
    StreamId id;
    QString description;
    QString problem;
};

/// Chooses the link to replay: a part of the selected gateway's history, a trace file or a sample.
class LinkPicker final : public QComboBox {
    Q_OBJECT

public:
    explicit LinkPicker(const Workspace& workspace);

    /// Reads the gateway's history again. A trace that the person has chosen stays.
    void reload();

signals:
    void chosen(const splitscope::ChosenLink& link);

private:
    void choose(int row);
    void readHistory();
    void readFile(const QString& path, const TraceChoices& choices);
    void ask(const QString& path, const TraceChoices& choices, const AmbiguousTrace& question);

    const Workspace& workspace_;
    /// The row of the link that is in use.
    int row_ = 0;
    bool wasChosen_ = false;
    LatestJob job_;
};

} // namespace splitscope
