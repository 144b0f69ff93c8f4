#pragma once

#include "common/theme.h"

#include <QIcon>

namespace splitscope {

/// One of resources/icons, drawn in the current theme at whatever scale it is shown.
[[nodiscard]] QIcon themedIcon(const QString& name, Ink ink = &Theme::text);

} // namespace splitscope
