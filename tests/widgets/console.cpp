#include "widgets/console.h"

#include "shell/opener.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

namespace splitscope::test {

void forgetSettings() {
    QApplication::setOrganizationName("splitscope");
    QSettings().clear();
}

Console::Console() {
    window.resize(1366, 768);
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("the window did not open");
    }
}

Console::Console(std::string_view log) : Console() {
    open(writeScratch("opened.jsonl", log));
}

QWidget* Console::find(const char* name) const {
    const auto widgets = window.findChildren<QWidget*>(name);
    if (widgets.isEmpty()) {
        throw std::runtime_error(std::string("no widget is named ") + name);
    }
    const auto visible = std::ranges::find_if(widgets, &QWidget::isVisible);
    return visible != widgets.end() ? *visible : widgets.front();
}

QString Console::text(const char* name) const {
    const auto* widget = find(name);
    return widget->isVisible() ? widget->property("text").toString() : QString();
}

QStringList Console::column(const char* table, int column) const {
    const auto* model = find<QAbstractItemView>(table)->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        cells << model->index(row, column).data().toString();
    }
    return cells;
}

void Console::settle() {
    const QDeadlineTimer deadline(qint64{6} * kPatienceMs);
    do {
        QTest::qWait(1);
        if (deadline.hasExpired()) {
            throw std::runtime_error("the window stays busy");
        }
    } while (window.workspace().isBusy());
    QApplication::processEvents();
}

void Console::open(const QString& target) {
    window.opener().open({target});
    settle();
}

void Console::connectTo(const QString& url, bool listen) {
    click("connect");
    QTest::keyClick(find("connectMode"), listen ? Qt::Key_Down : Qt::Key_Up);
    QTest::keyClicks(find("address"), url);
    QTest::keyClick(find("address"), Qt::Key_Return);
    settle();
}

void Console::click(const char* name) {
    const auto* widget = find(name);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), widget->rect().center()));
    settle();
}

void Console::clickRow(const char* table, int row) {
    auto* view = find<QAbstractItemView>(table);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(row, 0)).center());
    settle();
}

void Console::drag(QWidget* widget, double from, double to, Qt::KeyboardModifiers modifiers) {
    const auto at = [&](double fraction) { return QPoint(qRound(fraction * widget->width()), widget->height() / 2); };
    QTest::mousePress(widget, Qt::LeftButton, modifiers, at(from));
    QTest::mouseMove(widget, at(to));
    QTest::mouseRelease(widget, Qt::LeftButton, {}, at(to));
    settle();
}

void Console::chooseFile(const QString& path) {
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void Console::wheel(QWidget* widget, int notches) {
    const QPointF centre = widget->rect().center();
    QWheelEvent event(centre, widget->mapToGlobal(centre), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
    settle();
}

void Console::type(const QString& keys) {
    for (const auto key : keys) {
        QTest::keyClick(window.windowHandle(), key.toLatin1());
    }
    settle();
}

void Console::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Console::enter(const char* slider, const QString& value) {
    QTest::mouseClick(find(slider)->findChild<QDoubleSpinBox*>(), Qt::LeftButton);
    press(Qt::Key_A, Qt::ControlModifier);
    type(value);
    press(Qt::Key_Return);
}

} // namespace splitscope::test
