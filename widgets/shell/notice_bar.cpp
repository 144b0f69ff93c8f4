#include "shell/notice_bar.h"

#include "common/controls.h"
#include "common/display_text.h"
#include "common/icons.h"
#include "common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace splitscope {

NoticeBar::NoticeBar(Workspace& workspace) : workspace_(workspace), text_(makeLabel()) {
    setProperty("role", "notice");
    auto* dismiss = new QAction(themedIcon("close"), tr("Dismiss"), this);
    dismiss_ = makeToolButton(dismiss);
    text_->setObjectName("notice");
    text_->setWordWrap(true);
    text_->setMinimumSize(1, 26);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = makeRow(this);
    layout->setContentsMargins(14, 3, kGap, 3);
    layout->addWidget(text_, 1);
    layout->addWidget(dismiss_);
    connect(dismiss, &QAction::triggered, this, [this] {
        workspace_.abandonOpening();
        setError({});
    });
    connect(&workspace, &Workspace::failed, this, &NoticeBar::setError);
    connect(&workspace, &Workspace::changed, this, &NoticeBar::refresh);
    hide();
}

void NoticeBar::setError(const QString& message) {
    error_ = message;
    refresh();
}

void NoticeBar::refresh() {
    QStringList lines{error_, workspace_.openingProblem()};
    for (const auto& [name, status] : workspace_.state().sources) {
        if (status.state == SourceState::Reconnecting) {
            lines << retryingText(name, status.detail);
        } else if (status.state == SourceState::Failed) {
            lines << shown(status.detail);
        }
    }
    if (const auto& failure = workspace_.state().autoRecording.failure; !failure.empty()) {
        lines << tr("Alert: this session is not being recorded. %1. Monitoring goes on, and recording resumes when it "
                    "can.")
                     .arg(shown(failure));
    }
    lines.removeAll({});
    text_->setText(lines.join('\n'));
    dismiss_->setVisible(!error_.isEmpty() || !workspace_.openingProblem().isEmpty());
    setVisible(!lines.isEmpty());
}

} // namespace splitscope
