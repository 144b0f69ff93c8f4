#include "common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QResource>
#include <QSvgRenderer>

namespace splitscope {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, Ink ink) : name_(std::move(name)), ink_(ink) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_, ink_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto color = (mode == QIcon::Disabled ? theme().faint : theme().*ink_).name();
        const auto key = QString("%1 %2 %3").arg(name_, color).arg(size.width());
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = QPixmap(size);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            auto svg = QResource(":/icons/" + name_ + ".svg").uncompressedData();
            QSvgRenderer(svg.replace("currentColor", color.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString name_;
    Ink ink_;
};

} // namespace

QIcon themedIcon(const QString& name, Ink ink) {
    return QIcon(new ThemedIconEngine(name, ink));
}

} // namespace splitscope
