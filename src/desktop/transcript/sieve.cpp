#include "desktop/transcript/sieve.h"

#include <numeric>

namespace cadre {

namespace {

bool passesFilter(const TranscriptEntry &entry, TranscriptFilter filter)
{
    using Topic = TranscriptEntry::Topic;
    switch (filter) {
    case TranscriptFilter::Everything:
        break;
    case TranscriptFilter::Messages:
        return entry.topic == Topic::Message;
    case TranscriptFilter::Tools:
        return entry.topic == Topic::Tool || entry.topic == Topic::Edit;
    case TranscriptFilter::Edits:
        return entry.topic == Topic::Edit;
    case TranscriptFilter::Problems:
        return entry.tone == theme::Tone::Bad || entry.tone == theme::Tone::Attention;
    case TranscriptFilter::MainAgent:
        return !entry.nested && entry.kind != TranscriptEntry::Kind::Hidden;
    }
    return true;
}

} // namespace

QList<qint64> rowsBetween(qint64 first, qint64 end)
{
    QList<qint64> rows(std::max<qint64>(end - first, 0));
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

Result<QList<TranscriptEntry>> readEntries(const LogIndex &index, qint64 length, const QList<qint64> &rows,
                                           const QRegularExpression &sought)
{
    QList<TranscriptEntry> entries;
    for (auto row = rows.begin(); row != rows.end();) {
        // Rows that lie close together are read at once.
        auto last = std::adjacent_find(row, rows.end(), [](qint64 a, qint64 b) { return b - a > toolResultReach; });
        last -= last == rows.end() ? 1 : 0;
        const qint64 first = std::max<qint64>(*row - toolResultReach, 0);
        QList<Event> events = TRY(index.page(first, std::min(*last + toolResultReach + 1, length) - first));
        for (Event &event : events)
            uncoverMatch(event, sought);
        for (; row <= last; ++row)
            entries << transcriptEntries(events, *row - first, 1).value(0);
    }
    return entries;
}

void TranscriptSieve::setQuery(TranscriptFilter filter, const QString &text)
{
    m_filter = filter;
    m_text = text;
    m_worker.cancel();
    dropFrom(0);
    goOn();
}

void TranscriptSieve::follow(const LogIndex &index, qint64 length)
{
    const bool another = index.path() != m_index.path();
    if (another || length < m_length) {
        m_worker.cancel();
        dropFrom(another ? 0 : length);
    }
    m_index = index;
    if (std::exchange(m_length, length) != length && isDone())
        goOn();
}

void TranscriptSieve::dropFrom(qint64 row)
{
    for (QList<qint64> *rows : {&m_found.kept, &m_found.matches})
        rows->resize(std::ranges::lower_bound(std::as_const(*rows), row) - rows->cbegin());
    m_reached = std::min(m_reached, row);
}

void TranscriptSieve::goOn()
{
    constexpr qint64 rowsAtOnce = 1024;
    if (!filters() && m_text.isEmpty())
        return;
    // The last calls may since have gained or lost their results.
    const qint64 first = std::max<qint64>(m_reached - toolResultReach, 0);
    const qint64 end = std::min(first + rowsAtOnce, m_length);
    m_worker.run(
        [index = m_index, length = m_length, first, end, filter = m_filter, text = m_text] {
            Found found;
            // The view says why a log cannot be read.
            const auto entries = readEntries(index, length, rowsBetween(first, end)).value_or(QList<TranscriptEntry>());
            for (qsizetype place = 0; place < entries.size(); ++place) {
                if (!passesFilter(entries.at(place), filter))
                    continue;
                if (filter != TranscriptFilter::Everything)
                    found.kept << first + place;
                if (!text.isEmpty() && entries.at(place).plainText().contains(text, Qt::CaseInsensitive))
                    found.matches << first + place;
            }
            return found;
        },
        [this, first, end](const Found &found) {
            dropFrom(first);
            m_found.kept += found.kept;
            m_found.matches += found.matches;
            m_reached = end;
            if (m_reached < m_length)
                goOn();
            m_progressed();
        });
}

} // namespace cadre
