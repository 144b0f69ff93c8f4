#pragma once

#include <QList>
#include <QString>

#include <memory>
#include <vector>

namespace splitscope {

class Source;

/// A way to reach gateways. It names the credentials' folder, and holds no secret itself.
struct SavedConnection {
    QString url;
    bool listens = false;
    QString credentialsFolder;

    [[nodiscard]] QString title() const;
    /// Throws an InputError for a bad address.
    [[nodiscard]] std::unique_ptr<Source> source(const std::vector<std::string>& mappingPaths = {}) const;
    bool operator==(const SavedConnection&) const = default;
};

/// The most recently used first.
[[nodiscard]] QList<SavedConnection> loadConnections();
void saveConnections(const QList<SavedConnection>& connections);

} // namespace splitscope
