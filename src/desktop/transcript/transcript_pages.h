#pragma once

#include "desktop/common/file_watch.h"
#include "desktop/transcript/sieve.h"

#include <QCache>

namespace cadre {

// Follows a transcript of any length, and holds only the few pages of it that were last asked for. Its rows are the
// log's events, less those that the filter leaves out.
class TranscriptPages : public QObject
{
    Q_OBJECT

public:
    explicit TranscriptPages(QObject *parent = nullptr);

    // With a limit, it is the log as it was when it had that many events.
    void open(const QString &path, std::optional<qint64> limit = {});
    QString path() const { return m_index.path(); }
    std::optional<qint64> limit() const { return m_limit; }
    bool isLoaded() const { return m_loaded; }
    bool isSettled() const { return m_loaded && !m_reader.busy(); }
    const std::optional<Error> &error() const { return m_error; }
    qint64 count() const { return m_sieve.filters() ? m_sieve.kept().size() : m_length; }

    // Very long events are shown from near its first match, until another log is opened.
    void setSought(const QRegularExpression &sought);
    const QRegularExpression &sought() const { return m_sought; }

    void setQuery(TranscriptFilter filter, const QString &text);
    const TranscriptSieve &sieve() const { return m_sieve; }
    qint64 eventOf(qint64 row) const { return m_sieve.filters() ? m_sieve.kept().value(row, -1) : row; }
    // The first that is not before it.
    qint64 rowOf(qint64 event) const;

    // Null until its page has been read, which this asks for. Valid until the event loop runs again.
    const TranscriptEntry *entry(qint64 row);
    // The text of these rows, opened, as far as it fits a clipboard.
    void readText(qint64 first, qint64 end, const std::function<void(const QString &)> &done);

Q_SIGNALS:
    void changed();

private:
    struct Sheet {
        QList<qint64> events;
        QList<TranscriptEntry> entries;
        qint64 logLength = 0; // when it was read
    };
    struct Batch {
        LogIndex index;
        qint64 length = 0;
        QMap<qint64, Sheet> sheets;
    };
    struct Request {
        LogIndex index;
        qint64 knownLength = 0;
        std::optional<qint64> limit;
        std::optional<QList<qint64>> kept;
        QSet<qint64> pages;
        QRegularExpression sought;
    };

    static Result<Batch> read(Request request);
    void load();
    void take(const Result<Batch> &batch);

    LogIndex m_index;
    std::optional<qint64> m_limit;
    qint64 m_length = 0;
    QCache<qint64, Sheet> m_sheets;
    QSet<qint64> m_wanted;
    QRegularExpression m_sought;
    bool m_outdated = false;
    bool m_loaded = true; // with no path, there is nothing to wait for
    std::optional<Error> m_error;
    FileWatch m_watch;
    TranscriptSieve m_sieve{[this] { Q_EMIT changed(); }};
    Background m_reader;
    Background m_copier;
};

} // namespace cadre
