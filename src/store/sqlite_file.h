#pragma once

#include <QFile>
#include <QSqlDatabase>
#include <QUuid>

#include <sys/stat.h>

namespace cadre {

// Changes when the file is written, and with Cadre's version. Empty if there is no file. It never opens the file, since
// closing it would drop the locks that SQLite holds on it.
inline QByteArray versionedStampOf(const QString &path)
{
    struct stat status{};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return CADRE_VERSION " " + QByteArray::number(status.st_size) + ' ' + QByteArray::number(status.st_mtim.tv_sec)
           + '.' + QByteArray::number(status.st_mtim.tv_nsec);
}

// A connection of its own, for one thread, to a database that is only a cache.
struct SqliteFile {
    QSqlDatabase database;

    explicit SqliteFile(const QString &path)
        : database(QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), QUuid::createUuid().toString()))
    {
        database.setDatabaseName(path);
        database.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=500"));
    }

    ~SqliteFile()
    {
        const QString name = std::exchange(database, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }
    Q_DISABLE_COPY_MOVE(SqliteFile)

    // The next open() starts from nothing.
    void remove()
    {
        database.close();
        QFile::remove(database.databaseName());
        QFile::remove(database.databaseName() + "-journal");
    }
};

} // namespace cadre
