#include "plots/split_span.h"

#include "common/display_text.h"
#include "common/line_label.h"
#include "common/theme.h"
#include "model/plan.h"

#include <QPainter>

namespace splitscope {

void paintSplitSpan(QPainter& painter, const QRect& box, const Profile* profile, std::optional<std::size_t> split,
                    const QString& name) {
    constexpr int kNarrowestLabel = 20;
    const auto layers = profile != nullptr ? profile->layers.size() : 0;
    const auto& color = theme().*(split ? splitInk(*split, layers) : &Theme::faint);
    painter.fillRect(box, theme().tint(color, 0.36));
    painter.fillRect(box.left(), box.bottom() - 2, box.width(), 3, color);
    if (split && box.width() >= kNarrowestLabel) {
        const auto text = name.isEmpty() ? splitText(profile, *split) : name;
        const bool fits = painter.fontMetrics().horizontalAdvance(text) + 6 < box.width();
        painter.setPen(theme().text);
        paintLine(painter, box.adjusted(0, 0, 0, -3), fits || split == kEdgeOnly ? text : QString::number(*split),
                  Qt::AlignHCenter);
    }
}

} // namespace splitscope
