#pragma once

#include "shell/main_window.h"
#include "support/fixtures.h"

namespace splitscope::test {

/// Empties the settings, which are in the scratch folder.
void forgetSettings();

/// The real window, worked with mouse and keys. Every action waits for what it set off to reach the screen.
class Console {
public:
    Console();
    explicit Console(std::string_view log);

    /// The one on screen, where several share the name. Throws if there is none.
    [[nodiscard]] QWidget* find(const char* name) const;
    template <typename Widget>
    [[nodiscard]] Widget* find(const char* name) const {
        return dynamic_cast<Widget*>(find(name));
    }
    /// Of a label or a button; empty while it is hidden.
    [[nodiscard]] QString text(const char* name) const;
    [[nodiscard]] QStringList column(const char* table, int column) const;
    [[nodiscard]] const Timeline& timeline() { return window.workspace().timeline(); }
    [[nodiscard]] Totals totals() { return window.workspace().state().data->totals; }

    void settle();
    void open(const QString& target);
    void connectTo(const QString& url, bool listen = false);
    void click(const char* name);
    void clickRow(const char* table, int row);
    /// Between two fractions of the widget's width.
    void drag(QWidget* widget, double from, double to, Qt::KeyboardModifiers modifiers = {});
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    void wheel(QWidget* widget, int notches);
    void type(const QString& keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types a number into a slider's field.
    void enter(const char* slider, const QString& value);

    MainWindow window;
};

} // namespace splitscope::test
