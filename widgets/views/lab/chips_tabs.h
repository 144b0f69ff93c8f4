#pragma once

#include "views/view.h"

namespace splitscope {

class LabPage;

/// The chips that sources report on, and beside them the scheduler lab, which needs no source.
class ChipsTabs final : public View {
public:
    ChipsTabs(Workspace& workspace, View* live);

    [[nodiscard]] bool followsSelection() const override { return false; }
    [[nodiscard]] bool needsSource() const override { return false; }
    [[nodiscard]] LabPage* lab() const { return lab_; }

private:
    /// Each page looks after itself.
    void refresh() override {}

    LabPage* lab_;
};

} // namespace splitscope
