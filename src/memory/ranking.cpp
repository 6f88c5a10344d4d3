#include "memory/ranking.h"

#include "memory/memory_file.h"
#include "memory/terms.h"
#include "store/sqlite_file.h"
#include "system/file_lock.h"
#include "system/json_text.h"

#include <QDateTime>
#include <QSqlError>
#include <QSqlQuery>

namespace cadre {

namespace {

constexpr qsizetype mostTerms = 48;
constexpr qsizetype longestQuery = 4000;
constexpr int mostHitsOfRareTerm = 1000;
constexpr auto indexLayout = "1 "_L1;

// Relevance runs from 0 to 1. Being new adds up to 0.1, and half of that after 30 days.
constexpr auto rankingSql = R"(
    WITH hits AS MATERIALIZED (SELECT rowid AS row, -bm25(terms) AS bm25 FROM terms WHERE terms MATCH ?),
    best AS (
        SELECT memories.row, pinned * ? + trust * (0.1 + coalesce(bm25 / (SELECT max(bm25) FROM hits), 0))
                             + 0.1 / (1 + max(0, ? - at) / 2592000000.0) AS score
        FROM %1 ORDER BY score DESC, memories.row DESC LIMIT ?)
    SELECT body, score FROM best JOIN bodies USING (row) ORDER BY score DESC, row DESC)"_L1;

double trustIn(const Memory &memory)
{
    constexpr std::array byConfidence{0.9, 0.75, 1.0};
    return byConfidence.at(static_cast<size_t>(memory.confidence)) * (memory.discarded ? 0.8 : 1);
}

QStringList queryTerms(const QString &text)
{
    QStringList terms = keywordsOf(text.left(longestQuery));
    terms.removeDuplicates();
    return terms.mid(0, mostTerms);
}

QString matchExpression(const QStringList &terms)
{
    return u'"' + terms.join(u"\" OR \"") + u'"';
}

// A copy of one shelf, which can be made again at any time.
class MemoryIndex
{
public:
    explicit MemoryIndex(const QSqlDatabase &database) : m_database(database) { m_database.open(); }

    Result<> follow(const MemoryFile &file, const QString &stamp)
    {
        if (auto known = run(u"SELECT 1 FROM source WHERE stamp = ?"_s, {indexLayout + stamp});
            known && (*known)->next())
            return {};
        return fill(TRY(file.read()), stamp);
    }

    Result<> fill(const QList<Memory> &memories, const QString &stamp)
    {
        for (const char *statement :
             {"BEGIN", "CREATE TABLE IF NOT EXISTS source (stamp)", "DELETE FROM source",
              "CREATE TABLE IF NOT EXISTS bodies (row INTEGER PRIMARY KEY, body)",
              "CREATE TABLE IF NOT EXISTS memories (row INTEGER PRIMARY KEY, project, proposed, pinned, trust, at)",
              "CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5(text, tokenize = 'porter unicode61')"})
            TRY(run(QLatin1String(statement)));
        TRY(store(memories));
        TRY(run(u"INSERT INTO source VALUES (?)"_s, {indexLayout + stamp}));
        TRY(run(u"COMMIT"_s));
        return {};
    }

    // With no project, only what matches counts.
    Result<Ranking> rank(const QString &text, const std::optional<QString> &project, qsizetype limit)
    {
        const QStringList terms = project ? TRY(tellingAmong(queryTerms(text))) : queryTerms(text);
        QVariantList values{matchExpression(terms), project ? 10 : 0, QDateTime::currentMSecsSinceEpoch()};
        Ranking ranking;
        if (project) {
            values.append(*project);
            const auto counts = TRY(
                run(u"SELECT count(*), total(project NOTNULL AND project IS NOT ?) FROM memories WHERE NOT proposed"_s,
                    {*project}));
            counts->next();
            ranking.elsewhere = counts->value(1).toInt();
            ranking.candidates = counts->value(0).toInt() - ranking.elsewhere;
        }
        const auto rows = TRY(run(
            rankingSql.arg(
                project
                    ? "memories LEFT JOIN hits USING (row) WHERE NOT proposed AND (project ISNULL OR project = ?)"_L1
                    : "hits JOIN memories USING (row)"_L1),
            values << limit));
        while (rows->next()) {
            ranking.best.append({fromJsonText<Memory>(rows->value(0).toByteArray()), rows->value(1).toDouble()});
        }
        return ranking;
    }

private:
    // Very common terms take most of the time and hardly change the order, so they count only when no other matches.
    Result<QStringList> tellingAmong(const QStringList &terms)
    {
        QStringList rare;
        for (const QString &term : terms) {
            const auto hits = TRY(run(u"SELECT count(*) FROM (SELECT 1 FROM terms WHERE terms MATCH ? LIMIT ?)"_s,
                                      {matchExpression({term}), mostHitsOfRareTerm + 1}));
            if (const int count = hits->next() ? hits->value(0).toInt() : 0; count > 0 && count <= mostHitsOfRareTerm)
                rare.append(term);
        }
        return rare.isEmpty() ? terms : rare;
    }

    Result<> store(const QList<Memory> &memories)
    {
        QHash<QByteArray, qint64> unwanted;
        for (const auto rows = TRY(run(u"SELECT body, row FROM bodies"_s)); rows->next();)
            unwanted.insert(rows->value(0).toByteArray(), rows->value(1).toLongLong());
        for (const Memory &memory : memories) {
            const QByteArray body = JsonText().add(memory).bytes();
            if (unwanted.remove(body))
                continue;
            const QVariant row = TRY(run(u"INSERT INTO bodies (body) VALUES (?)"_s, {body}))->lastInsertId();
            TRY(run(u"INSERT INTO memories VALUES (?, nullif(?, ''), ?, ?, ?, ?)"_s,
                    {row, memory.project, memory.proposed, memory.pinned, trustIn(memory), memory.at}));
            TRY(run(u"INSERT INTO terms (rowid, text) VALUES (?, ?)"_s, {row, keywordsOf(memory.content).join(u' ')}));
        }
        for (const qint64 row : std::as_const(unwanted)) {
            for (const QString &table : {u"bodies"_s, u"memories"_s, u"terms"_s})
                TRY(run(u"DELETE FROM %1 WHERE rowid = ?"_s.arg(table), {row}));
        }
        return {};
    }

    Result<std::unique_ptr<QSqlQuery>> run(const QString &statement, const QVariantList &values = {})
    {
        auto query = std::make_unique<QSqlQuery>(m_database);
        query->setForwardOnly(true);
        const bool prepared = m_database.isOpen() && query->prepare(statement);
        for (const QVariant &value : values)
            query->addBindValue(value);
        if (!prepared || !query->exec())
            return fail(
                Tr::tr("The index %1 cannot be used: %2").arg(m_database.databaseName(), query->lastError().text()));
        return query;
    }

    QSqlDatabase m_database;
};

QString indexPathOf(const Shelf &shelf)
{
    return shelf.sideFile(u".sqlite"_s);
}

Result<Ranking> consultIndex(const Shelf &shelf, const QString &text, const std::optional<QString> &project,
                             qsizetype limit)
{
    const MemoryFile file(shelf.file(), shelf.sideFile({}));
    const QString stamp = file.stamp();
    if (stamp.isEmpty())
        return Ranking();
    const QString path = indexPathOf(shelf);
    const FileLock lock = TRY(FileLock::acquire(path + ".lock"));
    SqliteFile cache(path);
    const auto attempt = [&] {
        MemoryIndex index(cache.database);
        return index.follow(file, stamp).and_then([&] { return index.rank(text, project, limit); });
    };
    if (auto ranking = attempt(); ranking || ranking.error().kind == ErrorKind::BadFile)
        return ranking;
    cache.remove();
    return attempt();
}

} // namespace

void indexMemories(const Shelf &shelf, const QList<Memory> &memories, const QString &stamp)
{
    const QString path = indexPathOf(shelf);
    if (!QFile::exists(path))
        return;
    if (const auto lock = FileLock::acquire(path + ".lock")) {
        const SqliteFile cache(path);
        std::ignore = MemoryIndex(cache.database).fill(memories, stamp);
    }
}

Result<Ranking> rankMemories(const Shelf &shelf, const QString &task, const QString &project, qsizetype limit)
{
    return consultIndex(shelf, task, project, limit);
}

Result<Ranking> matchMemories(const Shelf &shelf, const QString &text, qsizetype limit)
{
    return consultIndex(shelf, text, std::nullopt, limit);
}

} // namespace cadre
