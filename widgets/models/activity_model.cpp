#include "models/migration_model.h"

#include "common/display_text.h"

namespace splitscope {
namespace {

QString effectOf(const MigrationRecord& migration) {
    return isMissing(migration.afterMs)
               ? QString()
               : shown(formatNumber(migration.beforeMs) + " → " + formatNumber(migration.afterMs) + " ms");
}

} // namespace

MigrationModel::MigrationModel(QObject* parent)
    : TableModel({{tr("Time"), 80}, {tr("Split"), 70}, {tr("Reason"), 290}}, parent) {}

bool MigrationModel::present(const MonitorData& monitor) {
    const auto past = monitor.migrations.countUpTo(monitor.cursor);
    if (monitor.migrations.isSameAs(migrations_) && monitor.profiles.isSameAs(profiles_) && past == past_) {
        return false;
    }
    replaceRows(
        monitor.migrations.size(),
        [&] {
            migrations_ = monitor.migrations;
            profiles_ = monitor.profiles;
            past_ = past;
        },
        NewRows::AtTop);
    return true;
}

Cell MigrationModel::cell(std::size_t row, int column) const {
    const auto& [time, migration] = event(row);
    Cell result{.ink = row + past_ < migrations_.size() ? &Theme::muted : &Theme::text};
    if (column == Time) {
        result.text = clockText(time);
    } else if (column == Move) {
        result.text =
            QString("%1 → %2").arg(migration->from ? QString::number(*migration->from) : "?").arg(migration->to);
    } else {
        result.text = shown(migration->reason);
        result.aside = effectOf(*migration);
    }
    return result;
}

QString MigrationModel::tooltip(std::size_t row, int /*column*/) const {
    const auto& [time, migration] = event(row);
    const auto profile = profiles_.valueAt(time);
    QStringList lines{clockText(time, "yyyy-MM-dd HH:mm:ss.zzz t"),
                      (migration->from ? splitText(profile.get(), *migration->from) : "?") + " → " +
                          splitText(profile.get(), migration->to),
                      shown(migration->reason)};
    if (const auto effect = effectOf(*migration); !effect.isEmpty()) {
        lines << tr("Predicted: %1").arg(effect);
    }
    return lines.join('\n');
}

} // namespace splitscope
