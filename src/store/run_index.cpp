#include "store/run_index.h"

#include "domain/status.h"
#include "store/run_store.h"
#include "store/sqlite_file.h"
#include "system/json_text.h"
#include "system/parallel.h"

#include <QFile>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>

#include <mutex>

namespace cadre {

namespace {

// Tells a row that was damaged without SQLite noticing.
int checksumOf(const IndexedRun &run)
{
    return static_cast<int>(
        qHashMulti(0, run.id, run.stamp, run.createdAt, run.settled, run.summaryJson, run.statusJson));
}

class IndexFile
{
public:
    explicit IndexFile(const QString &path) : m_file(path) {}

    QHash<QString, IndexedRun> load()
    {
        auto rows = tryLoad();
        if (!rows && !isBusy(rows.error())) {
            m_file.remove();
            rows = tryLoad();
        }
        return rows.value_or(QHash<QString, IndexedRun>());
    }

    void save(const QList<IndexedRun> &changed, const QStringList &gone)
    {
        if (!m_file.database.isOpen() || (changed.isEmpty() && gone.isEmpty()))
            return;
        // Damage to the table's key shows only here, and would otherwise stay for good.
        if (const QSqlError error = trySave(changed, gone); error.isValid() && !isBusy(error))
            m_file.remove();
    }

private:
    // What is not committed is rolled back as the file closes.
    QSqlError trySave(const QList<IndexedRun> &changed, const QStringList &gone) const
    {
        QSqlQuery query(m_file.database);
        // Or a deleted run's prompt would stay in the file.
        bool fine = query.exec(u"PRAGMA secure_delete = ON"_s) && query.exec(u"BEGIN IMMEDIATE"_s)
                    && query.prepare(u"INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)"_s);
        for (const IndexedRun &run : changed) {
            for (const QVariant &value : QVariantList{run.id, run.stamp, run.createdAt, run.settled, run.summaryJson,
                                                      run.statusJson, checksumOf(run)})
                query.addBindValue(value);
            fine = fine && query.exec();
        }
        fine = fine && query.prepare(u"DELETE FROM runs WHERE id = ?"_s);
        for (const QString &id : gone) {
            query.addBindValue(id);
            fine = fine && query.exec();
        }
        return fine && query.exec(u"COMMIT"_s) ? QSqlError() : query.lastError();
    }

    static bool isBusy(const QSqlError &error)
    {
        constexpr int sqliteBusy = 5;
        return (error.nativeErrorCode().toInt() & 0xff) == sqliteBusy;
    }

    tl::expected<QHash<QString, IndexedRun>, QSqlError> tryLoad()
    {
        if (!m_file.database.open())
            return tl::unexpected(m_file.database.lastError());
        QSqlQuery query(m_file.database);
        query.setForwardOnly(true);
        const bool selected =
            query.exec(u"PRAGMA synchronous = OFF"_s)
            && query.exec(u"CREATE TABLE IF NOT EXISTS runs (id TEXT PRIMARY KEY, stamp BLOB, created_at INTEGER, "
                          "settled INTEGER, summary BLOB, status BLOB, checksum INTEGER)"_s)
            && query.exec(u"SELECT id, stamp, created_at, settled, summary, status, checksum FROM runs"_s);
        QHash<QString, IndexedRun> rows;
        while (selected && query.next()) {
            const IndexedRun run{query.value(0).toString(), query.value(1).toByteArray(), query.value(2).toLongLong(),
                                 query.value(3).toBool(),   query.value(4).toByteArray(), query.value(5).toByteArray()};
            if (checksumOf(run) == query.value(6).toInt())
                rows.insert(run.id, run);
        }
        if (query.lastError().isValid())
            return tl::unexpected(query.lastError());
        return rows;
    }

    SqliteFile m_file;
};

QByteArray stampOf(const QString &log)
{
    constexpr auto rowLayout = " 4"; // goes up when a summary or a status gains a field
    const QByteArray stamp = versionedStampOf(log);
    return stamp.isEmpty() ? stamp : QByteArray(stamp + rowLayout);
}

IndexedRun rowOf(const CompanyPaths &paths, const RunState &run, const QString &id, const QByteArray &stamp)
{
    return {id,
            stamp,
            run.createdAt,
            isFinal(run.status) && !run.landingNow && !run.busy(),
            JsonText().add(summaryOf(paths, run)).bytes(),
            QJsonDocument(statusOf(run)).toJson(QJsonDocument::Compact)};
}

RunState unreadableRun(const QString &id, const Error &error)
{
    return {.spec = {.id = id, .prompt = error.message},
            .status = RunStatus::Failed,
            .stopReason = u"unreadable_log"_s,
            .errors = {{u"damaged_log"_s, error.text()}}};
}

// It has no id if the run is gone, and no stamp if it is not to be kept.
IndexedRun foldedAgain(const CompanyPaths &paths, const IndexedRun &row)
{
    const auto run = loadRun(paths, row.id);
    if (run)
        return rowOf(paths, *run, row.id, row.stamp);
    return run.error().kind == ErrorKind::NotFound ? IndexedRun()
                                                   : rowOf(paths, unreadableRun(row.id, run.error()), row.id, {});
}

} // namespace

RunSummary IndexedRun::summary() const
{
    return fromJsonText<RunSummary>(summaryJson);
}

QJsonObject IndexedRun::status() const
{
    return QJsonDocument::fromJson(statusJson).object();
}

QList<IndexedRun> indexedRuns(const CompanyPaths &paths)
{
    const QStringList ids = runIds(paths);
    if (ids.isEmpty())
        return {};
    IndexFile index(paths.index());
    QList<IndexedRun> runs;
    QList<qsizetype> stale;
    QHash<QString, IndexedRun> unclaimed;
    const auto look = [&] {
        unclaimed = index.load();
        runs.clear();
        stale.clear();
        for (const QString &id : ids) {
            // Taken before the log is read, so that a row is never older than its stamp says.
            const QByteArray stamp = stampOf(paths.controlLog(id));
            if (runs.emplace_back(unclaimed.take(id)).stamp != stamp || stamp.isEmpty()) {
                runs.last() = {id, stamp};
                stale << runs.size() - 1;
            }
        }
    };
    look();
    // Threads that find the index lost, as the window's do together, make it once between them.
    constexpr qsizetype manyRuns = 100;
    static std::mutex rebuilding;
    std::unique_lock turn(rebuilding, std::defer_lock);
    if (stale.size() > manyRuns) {
        turn.lock();
        look();
    }
    forEachInParallel(stale,
                      [&, rows = runs.data()](qsizetype place) { rows[place] = foldedAgain(paths, rows[place]); });
    QList<IndexedRun> changed;
    for (const qsizetype place : std::as_const(stale)) {
        if (!runs[place].stamp.isEmpty())
            changed << runs[place];
    }
    runs.removeIf([](const IndexedRun &row) { return row.id.isEmpty(); });
    index.save(changed, unclaimed.keys());
    return runs; // in the order of their ids, which no jump of the clock upsets
}

} // namespace cadre
