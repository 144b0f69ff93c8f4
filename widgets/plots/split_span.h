#pragma once

#include "model/profile.h"

#include <QRect>

class QPainter;

namespace splitscope {

/// A block in the split's colour, with its name if that fits, or else its number. No split stands for several.
void paintSplitSpan(QPainter& painter, const QRect& box, const Profile* profile, std::optional<std::size_t> split,
                    const QString& name = {});

} // namespace splitscope
