#pragma once

#include "domain/event.h"
#include "domain/result.h"

#include <memory>

namespace cadre {

// The one writer of an append-only JSONL log with a format version and sequence numbers. Use it from one thread.
class LogWriter
{
public:
    // Makes the log, or goes on with it. A torn last line is moved to a file of its own.
    static Result<LogWriter> open(const QString &path);
    LogWriter(LogWriter &&other) noexcept;
    LogWriter &operator=(LogWriter &&other) noexcept;
    ~LogWriter();

    // Its times never go back, even if the clock does. This has them begin no earlier than another log's.
    void beginAfter(qint64 time);
    // For a log that lives on for years, and must not keep the times of a clock that was once wrong.
    void followClock();
    // The time that an event would get.
    qint64 now();

    // For control events: numbers and stamps the event, and returns once it is on disk. A failure leaves no part of it.
    Result<Event> commit(Event event);

    // For transcripts: readers see it after the next flush(), and it is safe after the next sync().
    Result<> append(Event event);
    // Likewise for an event that has its time already, and whose data encodePayload() has encoded.
    Result<> appendPast(Event event, const QByteArray &payload);
    Result<> flush();
    Result<> sync();

    // Saves the fold over all events so far, so that a reader needs only the tail.
    Result<> checkpoint(const QJsonObject &fold);
    Result<> checkpoint(const QByteArray &foldAsJson);

private:
    LogWriter();
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace cadre
