#include "store/event_log.h"

#include "store/checkpoint.h"
#include "store/log_clock.h"
#include "store/log_format.h"
#include "store/log_lines.h"
#include "system/files.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace cadre {

namespace {

constexpr qint64 maxUnflushed = 256 << 10;

// A new file's name is safe only once its folder is synced.
void syncFolder(const QString &path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace

struct LogWriter::Private {
    QString path;
    QFile file;
    qint64 size = 0; // whole lines only
    qint64 nextSeq = 0;
    qint64 lastTs = 0;
    LogClock clock;
    bool followsClock = false;
    QByteArray unflushed;
    QStringList unsyncedFolders;

    Private() = default;
    ~Private() { (void)flush(); }
    Q_DISABLE_COPY_MOVE(Private)

    tl::unexpected<Error> writeFailure() const
    {
        return fail(Tr::tr("Cannot write %1: %2.").arg(path, qt_error_string(errno)),
                    Tr::tr("Check that the disk is not full and the folder is writable."));
    }

    Result<> findLastEvent();
    Result<> setTornLineAside();
    Result<> add(Event &event, qint64 time, const QByteArray &payload);
    Result<> flush();
    Result<> sync();
};

Result<> LogWriter::Private::findLastEvent()
{
    TRY(scanLines(path, 0, [](const QByteArray &, qint64) { return false; }));
    qint64 from = file.size();
    for (qint64 stride = 4 << 10; nextSeq == 0 && from > 0; stride *= 4) {
        from = std::max<qint64>(0, from - stride);
        bool whole = from == 0;
        TRY(scanLines(path, from, [&](const QByteArray &line, qint64 end) {
            size = end;
            const auto event = std::exchange(whole, true) ? decodeLine(line, path) : std::nullopt;
            if (event) {
                nextSeq = event->seq + 1;
                lastTs = event->ts;
            } else if (nextSeq > 0) {
                ++nextSeq; // a damaged line keeps its number, and its payload file
            }
            return true;
        }));
    }
    return {};
}

Result<> LogWriter::Private::setTornLineAside()
{
    if (file.size() == size)
        return {};
    file.seek(size);
    const QByteArray earlier = readFile(tornLinesPath(path)).value_or(QByteArray());
    TRY(writeFile(tornLinesPath(path), earlier + file.readAll() + '\n'));
    return file.resize(size) ? Result<>() : writeFailure();
}

Result<> LogWriter::Private::add(Event &event, qint64 time, const QByteArray &payload)
{
    event.seq = nextSeq;
    event.ts = followsClock ? QDateTime::currentMSecsSinceEpoch() : std::max(lastTs, time);
    if (payload.size() > maxInlinePayload) {
        const QFileInfo target(payloadPath(path, event.seq));
        TRY(writeFile(target.filePath(), payload));
        unsyncedFolders << target.path() << QFileInfo(path).absolutePath();
        unsyncedFolders.removeDuplicates();
    }
    unflushed += encodeLine(event, payload);
    ++nextSeq;
    lastTs = event.ts;
    return {};
}

// After a failure the whole lines that were written stay, since a reader may have seen them. The rest waits for a
// retry.
Result<> LogWriter::Private::flush()
{
    Result<> result;
    qint64 written = 0;
    while (result && written < unflushed.size()) {
        const auto count =
            pwrite(file.handle(), unflushed.constData() + written, unflushed.size() - written, size + written);
        if (count >= 0)
            written += count;
        else if (errno != EINTR)
            result = writeFailure();
    }
    if (!result) {
        written = unflushed.left(written).lastIndexOf('\n') + 1;
        file.resize(size + written);
    }
    size += written;
    unflushed.remove(0, written);
    return result;
}

Result<> LogWriter::Private::sync()
{
    TRY(flush());
    if (fdatasync(file.handle()) != 0)
        return writeFailure();
    for (const QString &folder : std::exchange(unsyncedFolders, {}))
        syncFolder(folder);
    return {};
}

LogWriter::LogWriter() : d(std::make_unique<Private>()) {}
LogWriter::LogWriter(LogWriter &&other) noexcept = default;
LogWriter &LogWriter::operator=(LogWriter &&other) noexcept = default;
LogWriter::~LogWriter() = default;

Result<LogWriter> LogWriter::open(const QString &path)
{
    LogWriter writer;
    Private &log = *writer.d;
    log.path = path;
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (!folder.exists()) {
        TRY(makeFolder(folder.filePath()));
        QFile::setPermissions(folder.filePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        log.unsyncedFolders << folder.path();
    }
    if (!QFile::exists(path))
        log.unsyncedFolders << folder.filePath();
    log.file.setFileName(path);
    if (!log.file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return log.writeFailure();
    TRY(log.findLastEvent());
    TRY(log.setTornLineAside());
    log.clock.reach(log.lastTs);
    return writer;
}

void LogWriter::beginAfter(qint64 time)
{
    d->lastTs = std::max(d->lastTs, time);
    d->clock.reach(time);
}

void LogWriter::followClock()
{
    d->followsClock = true;
}

qint64 LogWriter::now()
{
    return d->clock.now();
}

Result<Event> LogWriter::commit(Event event)
{
    TRY(d->flush());
    const qint64 sizeBefore = d->size;
    TRY(d->add(event, d->clock.now(), encodePayload(event)));
    if (const auto synced = d->sync(); !synced) {
        d->unflushed.clear();
        d->size = sizeBefore;
        d->nextSeq = event.seq;
        d->file.resize(sizeBefore);
        QFile::remove(payloadPath(d->path, event.seq));
        return tl::unexpected(synced.error());
    }
    return event;
}

Result<> LogWriter::append(Event event)
{
    const QByteArray payload = encodePayload(event);
    event.ts = d->clock.now();
    return appendPast(std::move(event), payload);
}

Result<> LogWriter::appendPast(Event event, const QByteArray &payload)
{
    if (d->unflushed.size() >= maxUnflushed)
        TRY(d->flush());
    return d->add(event, event.ts, payload);
}

Result<> LogWriter::flush()
{
    return d->flush();
}

Result<> LogWriter::sync()
{
    return d->sync();
}

Result<> LogWriter::checkpoint(const QJsonObject &fold)
{
    return checkpoint(QJsonDocument(fold).toJson(QJsonDocument::Compact));
}

Result<> LogWriter::checkpoint(const QByteArray &foldAsJson)
{
    TRY(d->flush());
    return saveCheckpoint(d->path, {foldAsJson, d->size});
}

} // namespace cadre
