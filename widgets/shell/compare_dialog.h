#pragma once

#include "common/latest_job.h"

#include <QDialog>

#include <stop_token>

namespace splitscope {

class Workspace;

/// Sets the open run, or its selected range, beside another log: for the selected gateway if that log has it too, and
/// otherwise for all gateways.
class CompareDialog final : public QDialog {
    Q_OBJECT

public:
    CompareDialog(const Workspace& workspace, const QString& otherLog, QWidget* parent);
    ~CompareDialog() override { closed_.request_stop(); }

private:
    LatestJob job_;
    std::stop_source closed_;
};

} // namespace splitscope
