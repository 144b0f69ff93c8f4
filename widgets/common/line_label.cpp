#include "common/line_label.h"

#include <QPainter>

#include <array>

namespace splitscope {

int paintLine(QPainter& painter, const QRect& box, const QString& text, int alignment) {
    const auto metrics = painter.fontMetrics();
    auto fitted = text;
    int width = metrics.horizontalAdvance(text);
    if (width > box.width()) {
        fitted = metrics.elidedText(text, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(fitted);
    }
    int left = box.left();
    if ((alignment & (Qt::AlignRight | Qt::AlignHCenter)) != 0) {
        left += (box.width() - width) / ((alignment & Qt::AlignRight) != 0 ? 1 : 2);
    }
    painter.drawText(left, box.top() + (box.height() - metrics.height()) / 2 + metrics.ascent(), fitted);
    return width;
}

LineLabel::LineLabel(Look look, const char* name, Qt::AlignmentFlag alignment)
    : font_(smallFont(look <= Look::Heading ? QFont::DemiBold : QFont::Normal)),
      ink_(look <= Look::Heading ? &Theme::text : &Theme::muted), alignment_(alignment) {
    constexpr std::array kPixelSizes{19, 13, 13, 12};
    font_.setPixelSize(kPixelSizes.at(static_cast<std::size_t>(look)));
    setObjectName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(QFontMetrics(font_).height() + 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LineLabel::setText(const QString& text) {
    if (text != text_) {
        text_ = text;
        setAccessibleName(text);
        update();
    }
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    painter.setFont(font_);
    painter.setPen(theme().*ink_);
    paintLine(painter, rect(), text_, alignment_);
}

} // namespace splitscope
