#pragma once

#include <QColor>
#include <QRect>

#include <vector>

class QPainter;

namespace splitscope {

/// Fills thousands of thin, stacked columns. A painter would walk down each one against the grain of memory; this
/// notes where colours change and then copies whole rows, which is several times faster.
class ColumnFill {
public:
    explicit ColumnFill(const QRect& area) : area_(area) {}

    /// From `top` down to the next colour below it. Give each stack from its top down.
    void startColor(int left, int width, int top, const QColor& color);
    /// Covers everything below the highest column with the columns and `background`.
    void paint(QPainter& painter, const QColor& background);

private:
    struct Change {
        int row;
        int left;
        int right;
        QRgb color;
    };

    QRect area_;
    std::vector<Change> changes_;
};

} // namespace splitscope
