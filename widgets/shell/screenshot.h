#pragma once

#include <QString>

namespace splitscope {

class MainWindow;

/// Saves the window once its view is drawn from its data, then ends the program: with 0, or with 2 and the cause on
/// standard error if something could not be opened or the picture not saved.
void screenshotAndExit(MainWindow& window, const QString& path);

} // namespace splitscope
