#pragma once

#include "desktop/common/background.h"
#include "desktop/transcript/entry.h"
#include "store/log_reader.h"

namespace cadre {

enum class TranscriptFilter { Everything, Messages, Tools, Edits, Problems, MainAgent };

// The entries of these rows, which ascend, as they were when the log had `length` events. Blocks.
Result<QList<TranscriptEntry>> readEntries(const LogIndex &index, qint64 length, const QList<qint64> &rows,
                                           const QRegularExpression &sought = QRegularExpression());
QList<qint64> rowsBetween(qint64 first, qint64 end);

// Goes through a transcript in the background, for the rows that a filter keeps and those of them that hold a text.
class TranscriptSieve
{
public:
    explicit TranscriptSieve(std::function<void()> progressed) : m_progressed(std::move(progressed)) {}

    void setQuery(TranscriptFilter filter, const QString &text);
    void follow(const LogIndex &index, qint64 length);

    TranscriptFilter filter() const { return m_filter; }
    bool filters() const { return m_filter != TranscriptFilter::Everything; }
    QString text() const { return m_text; }
    bool isDone() const { return !m_worker.busy(); }
    const QList<qint64> &kept() const { return m_found.kept; } // empty unless it filters
    const QList<qint64> &matches() const { return m_found.matches; }

private:
    struct Found {
        QList<qint64> kept;
        QList<qint64> matches;
    };

    void dropFrom(qint64 row);
    void goOn();

    TranscriptFilter m_filter = TranscriptFilter::Everything;
    QString m_text;
    LogIndex m_index;
    qint64 m_length = 0;
    qint64 m_reached = 0;
    Found m_found;
    std::function<void()> m_progressed;
    Background m_worker;
};

} // namespace cadre
