#pragma once

#include "common/latest_job.h"
#include "model/profile.h"

#include <QComboBox>

namespace splitscope {

class Workspace;

/// Chooses whose profile a view shows: the selected gateway's, a sample, or a file.
class ProfilePicker final : public QComboBox {
public:
    ProfilePicker(Workspace& workspace, QAction* openProfile);

    /// Picks a sample if there is nothing else to show. Returns whether there is a profile now.
    bool ensureProfile();

private:
    void sync();
    void choose(int row);
    void pickSample(std::string_view name, bool isStandIn);

    Workspace& workspace_;
    QAction* openProfile_;
    /// A sample that is shown only for want of a gateway.
    std::shared_ptr<const Profile> standIn_;
    LatestJob job_;
};

} // namespace splitscope
