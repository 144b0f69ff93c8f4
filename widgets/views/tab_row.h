#pragma once

#include <QString>

#include <functional>
#include <vector>

class QBoxLayout;
class QWidget;

namespace splitscope {

struct Tab {
    /// Of its action, which is a child of the owner.
    const char* name;
    QString text;
};

/// Tabs within a view. The first starts chosen.
[[nodiscard]] QBoxLayout* makeTabRow(QWidget* owner, const std::vector<Tab>& tabs,
                                     const std::function<void(int)>& onChosen);

} // namespace splitscope
