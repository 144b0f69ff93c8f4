#include "shell/saved_connections.h"

#include "net/live_sources.h"

#include <QSettings>

namespace splitscope {

QString SavedConnection::title() const {
    const auto where = listens ? QObject::tr("Listen on %1").arg(url) : url;
    return credentialsFolder.isEmpty()
               ? where
               : QObject::tr("%1 as %2").arg(where, credentialsFolder.section('/', -1, -1, QString::SectionSkipEmpty));
}

std::unique_ptr<Source> SavedConnection::source(const std::vector<std::string>& mappingPaths) const {
    const auto address = url.toStdString();
    const auto folder = credentialsFolder.toStdString();
    return listens ? listenOn({Url::parse(address), folder}) : connectToAddress(address, folder, mappingPaths);
}

QList<SavedConnection> loadConnections() {
    QSettings settings;
    QList<SavedConnection> connections(settings.beginReadArray("connections"));
    for (int index = 0; auto& connection : connections) {
        settings.setArrayIndex(index++);
        connection = {settings.value("url").toString(), settings.value("listens").toBool(),
                      settings.value("credentials").toString()};
    }
    return connections;
}

void saveConnections(const QList<SavedConnection>& connections) {
    QSettings settings;
    settings.remove("connections");
    settings.beginWriteArray("connections");
    for (int index = 0; const auto& connection : connections) {
        settings.setArrayIndex(index++);
        settings.setValue("url", connection.url);
        settings.setValue("listens", connection.listens);
        settings.setValue("credentials", connection.credentialsFolder);
    }
    settings.endArray();
}

} // namespace splitscope
