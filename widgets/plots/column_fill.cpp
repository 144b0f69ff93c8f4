#include "plots/column_fill.h"

#include <QPainter>

#include <numeric>

namespace splitscope {

void ColumnFill::startColor(int left, int width, int top, const QColor& color) {
    const Change change{std::max(0, top - area_.top()), std::max(0, left - area_.left()),
                        std::min(area_.width(), left + width - area_.left()), color.rgb()};
    if (change.row < area_.height() && change.left < change.right) {
        changes_.push_back(change);
    }
}

void ColumnFill::paint(QPainter& painter, const QColor& background) {
    if (changes_.empty()) {
        return;
    }
    // A counting sort by row, which keeps the order within each.
    std::vector<std::size_t> ends(static_cast<std::size_t>(area_.height()) + 1);
    for (const auto& change : changes_) {
        ++ends[static_cast<std::size_t>(change.row) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Change> byRow(changes_.size());
    for (const auto& change : changes_) {
        byRow[ends[static_cast<std::size_t>(change.row)]++] = change;
    }

    // A strip at a time stays in the cache between being filled and being drawn.
    constexpr int kStripRows = 16;
    QImage strip(area_.width(), kStripRows, QImage::Format_RGB32);
    std::vector<QRgb> line(static_cast<std::size_t>(area_.width()), background.rgb());
    auto next = byRow.begin();
    for (int top = next->row; top < area_.height(); top += kStripRows) {
        const int rows = std::min(kStripRows, area_.height() - top);
        for (int row = 0; row < rows; ++row) {
            for (; next != byRow.end() && next->row == top + row; ++next) {
                std::fill(line.begin() + next->left, line.begin() + next->right, next->color);
            }
            std::memcpy(strip.scanLine(row), line.data(), line.size() * sizeof(QRgb));
        }
        painter.drawImage(area_.left(), area_.top() + top, strip, 0, 0, area_.width(), rows);
    }
}

} // namespace splitscope
