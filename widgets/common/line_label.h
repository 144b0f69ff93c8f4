#pragma once

#include "common/theme.h"

#include <QWidget>

namespace splitscope {

/// Draws one line of plain text, with an ellipsis where it does not fit, and returns its width. It is several times
/// cheaper than QPainter's own layout in a rectangle.
int paintLine(QPainter& painter, const QRect& box, const QString& text, int alignment = Qt::AlignLeft);

/// One line of text that may change every frame. Unlike a QLabel's, its size does not depend on the text, so a change
/// never lays the window out again.
class LineLabel final : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    enum class Look : std::uint8_t { Figure, Heading, Muted, Caption };

    explicit LineLabel(Look look, const char* name = "", Qt::AlignmentFlag alignment = Qt::AlignLeft);

    [[nodiscard]] const QString& text() const { return text_; }
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    QFont font_;
    Ink ink_;
    Qt::AlignmentFlag alignment_;
};

} // namespace splitscope
