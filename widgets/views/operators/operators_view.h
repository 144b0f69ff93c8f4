#pragma once

#include "views/view.h"

#include <array>

namespace splitscope {

class Card;
class OperatorModel;
class ProfilePicker;
class Tile;
struct OperatorRows;

/// Which layers are simple or complex, and which fall out of the cache, beside what they cost.
class OperatorsView final : public View {
    Q_OBJECT

public:
    OperatorsView(Workspace& workspace, QAction* openProfile);

    [[nodiscard]] bool needsSource() const override { return false; }

private:
    void refresh() override;
    void present(OperatorRows rows);

    ProfilePicker* picker_;
    OperatorModel* model_;
    QWidget* table_;
    Card* card_;
    Tile* modelTile_;
    std::array<Tile*, 3> regimeTiles_;
};

} // namespace splitscope
