#include "store/search/word_index.h"

#include "domain/run_events.h"
#include "store/checkpoint.h"
#include "store/log_format.h"
#include "store/log_lines.h"
#include "store/run_store.h"
#include "store/search/words.h"
#include "system/files.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>

namespace cadre {

namespace {

tl::unexpected<Error> indexFailure(const QString &cause)
{
    return fail(Tr::tr("The search index cannot be used: %1").arg(cause),
                Tr::tr("Check that the disk is not full and the folder is writable."));
}

Result<> requireIndexedBytes(const QString &path, const IndexedLog &log)
{
    return log.size == 0 || sealOf(path, log.size).toLatin1() == log.seal
               ? Result<>()
               : indexFailure(Tr::tr("%1 has changed.").arg(path));
}

} // namespace

Result<> WordIndex::with(const CompanyPaths &paths, const std::function<Result<>(WordIndex &)> &use)
{
    const FileLock lock = TRY(FileLock::acquire(paths.data() + "/search.lock"));
    // SQLite has no checksums, so an index that anything else has written to could hide hits and give no error.
    const QString stampFile = paths.data() + "/search.stamp";
    const QByteArray asLeft = readFile(stampFile).value_or(QByteArray());
    if (versionedStampOf(pathOf(paths)) != asLeft)
        SqliteFile(pathOf(paths)).remove();
    const auto noteStamp = qScopeGuard([&] {
        if (const QByteArray now = versionedStampOf(pathOf(paths)); now != asLeft)
            (void)writeFile(stampFile, now); // without it, the index is made again
    });
    const auto attempt = [&] {
        WordIndex index(paths, pathOf(paths));
        Result<> used = index.load().and_then([&] { return use(index); });
        if (!used)
            index.m_file.remove();
        return used;
    };
    return attempt() ? Result<>() : attempt();
}

Result<> WordIndex::inMemory(const CompanyPaths &paths, const std::function<Result<>(WordIndex &)> &use)
{
    WordIndex index(paths, u":memory:"_s);
    TRY(index.load());
    return use(index);
}

Result<QSqlQuery> WordIndex::run(const QString &statement, const QVariantList &values)
{
    QSqlQuery query(m_file.database);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        return indexFailure(query.lastError().text());
    return query;
}

Result<> WordIndex::load()
{
    if (!m_file.database.open())
        return indexFailure(m_file.database.lastError().text());
    // It is synced, since a power cut could otherwise keep only some of a commit's pages.
    for (const char *statement :
         {"PRAGMA synchronous = FULL", "PRAGMA secure_delete = FAST",
          // The shortest starts of words match the most events, so they have an index of their own.
          "CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(text, content='', columnsize=0, prefix=3)",
          "CREATE TABLE IF NOT EXISTS logs (number INTEGER PRIMARY KEY AUTOINCREMENT, run, name, agent, size, seal)",
          "CREATE TABLE IF NOT EXISTS settled (run PRIMARY KEY, stamp)"})
        TRY(run(QLatin1String(statement)));
    QSqlQuery rows = TRY(run(u"SELECT number, run, name, agent, size, seal FROM logs"_s));
    while (rows.next()) {
        const IndexedLog log{rows.value(1).toString(), rows.value(2).toString(), rows.value(3).toString(),
                             rows.value(4).toLongLong(), rows.value(5).toByteArray()};
        m_logs[m_numbers[log.run + u'/' + log.name] = rows.value(0).toLongLong()] = log;
    }
    if (rows.lastError().isValid())
        return indexFailure(rows.lastError().text());
    for (QSqlQuery stamps = TRY(run(u"SELECT run, stamp FROM settled"_s)); stamps.next();)
        m_stamps.insert(stamps.value(0).toString(), stamps.value(1).toByteArray());
    return {};
}

Result<> WordIndex::catchUp(const QList<IndexedRun> &runs, const std::stop_token &stop)
{
    QSet<QString> present;
    for (const IndexedRun &row : runs)
        present.insert(row.id);
    for (const auto &[number, log] : m_logs) {
        if (!present.contains(log.run))
            return indexFailure(Tr::tr("Run %1 is gone.").arg(log.run));
    }
    TRY(run(u"BEGIN"_s));
    for (auto row = runs.rbegin(); row != runs.rend() && !stop.stop_requested(); ++row) {
        if (m_stamps.value(row->id) != row->stamp)
            TRY(addRun(*row, stop));
    }
    TRY(run(u"COMMIT"_s));
    return {};
}

Result<> WordIndex::addRun(const IndexedRun &row, const std::stop_token &stop)
{
    TRY(addLog(row.id, u"control"_s, {}, stop));
    const RunState state = loadRun(m_paths, row.id).value_or(RunState());
    for (const Session &session : state.sessions) {
        if (isPlainId(session.id))
            TRY(addLog(row.id, session.id, session.agent, stop));
    }
    if (row.settled && !stop.stop_requested())
        TRY(run(u"INSERT OR REPLACE INTO settled VALUES (?, ?)"_s, {row.id, row.stamp}));
    return {};
}

Result<> WordIndex::addLog(const QString &runId, const QString &name, const QString &agent, const std::stop_token &stop)
{
    qint64 &number = m_numbers[runId + u'/' + name];
    if (number == 0) {
        number = TRY(run(u"INSERT INTO logs (run, name, agent, size) VALUES (?, ?, ?, 0)"_s, {runId, name, agent}))
                     .lastInsertId()
                     .toLongLong();
        m_logs[number] = {runId, name, agent};
    }
    IndexedLog &log = m_logs[number];
    const QString path = m_paths.transcript(runId, name);
    TRY(requireIndexedBytes(path, log));
    const qint64 size = QFileInfo(path).size();
    if (size == log.size)
        return {};
    log.size = TRY(feed(u"INSERT INTO words (rowid, text) VALUES (?, ?)"_s, number, path, log.size, size, stop));
    log.seal = sealOf(path, log.size).toLatin1();
    TRY(run(u"UPDATE logs SET size = ?, seal = ? WHERE number = ?"_s, {log.size, log.seal, number}));
    return {};
}

Result<qint64> WordIndex::feed(const QString &statement, qint64 number, const QString &log, qint64 from, qint64 end,
                               const std::stop_token &stop)
{
    QSqlQuery query(m_file.database);
    bool fine = query.prepare(statement);
    // A log that cannot be read has no words; opening its run says why.
    (void)scanLines(log, from, [&](const QByteArray &line, qint64 next) {
        if (!fine || next > end || stop.stop_requested())
            return false;
        const Event event = decodeLine(line, log).value_or(Event());
        const bool repeatsItsIntent = event.is<LandPrepared>();
        if (const QString text = searchableText(event); !text.isEmpty() && !repeatsItsIntent) {
            query.bindValue(0, (number << positionBits) + from);
            query.bindValue(1, asWords(text));
            fine = query.exec();
        }
        from = next;
        return true;
    });
    return fine ? Result<qint64>(from) : indexFailure(query.lastError().text());
}

Result<> WordIndex::forget(const QString &runId, const QString &movedTo)
{
    TRY(run(u"BEGIN"_s));
    for (const auto &[number, log] : m_logs) {
        if (log.run != runId)
            continue;
        const QString path = m_paths.transcript(movedTo, log.name);
        TRY(requireIndexedBytes(path, log));
        TRY(feed(u"INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)"_s, number, path, 0, log.size, {}));
    }
    TRY(run(u"DELETE FROM logs WHERE run = ?"_s, {runId}));
    TRY(run(u"DELETE FROM settled WHERE run = ?"_s, {runId}));
    // Until these, the words would still be in the file.
    for (const char *statement : {"INSERT INTO words (words) VALUES ('optimize')", "COMMIT", "VACUUM"})
        TRY(run(QLatin1String(statement)));
    return {};
}

Result<QList<qint64>> WordIndex::find(const QString &expression, qint64 first, qint64 last, qsizetype limit)
{
    QSqlQuery rows =
        TRY(run(u"SELECT rowid FROM words WHERE words MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid DESC LIMIT ?"_s,
                {expression, first, last, qint64(limit)}));
    QList<qint64> ids;
    while (rows.next())
        ids << rows.value(0).toLongLong();
    return rows.lastError().isValid() ? indexFailure(rows.lastError().text()) : Result<QList<qint64>>(ids);
}

} // namespace cadre
