#include "desktop/transcript/transcript_view.h"

#include "store/search/words.h"

namespace cadre {

void TranscriptView::setQuery(TranscriptFilter filter, const QString &text)
{
    const bool refiltered = filter != sieve().filter();
    m_match = m_revealing = m_revealed = -1;
    m_query = QRegularExpression(QRegularExpression::escape(text), QRegularExpression::CaseInsensitiveOption);
    m_anchor = m_caret = {};
    m_pages.setQuery(filter, text);
    if (refiltered)
        scrollToEnd();
}

qsizetype TranscriptView::matchNumber() const
{
    return std::ranges::upper_bound(sieve().matches(), m_match) - sieve().matches().begin();
}

void TranscriptView::goToMatch(int direction)
{
    const QList<qint64> &matches = sieve().matches();
    if (matches.isEmpty())
        return;
    const qsizetype next =
        direction > 0 ? matchNumber() : std::ranges::lower_bound(matches, m_match) - matches.begin() - 1;
    m_match = m_revealing = matches.at((next + matches.size()) % matches.size());
    followPages();
}

// What the user looks for here, else what led here.
const QRegularExpression &TranscriptView::marked() const
{
    return m_query.pattern().isEmpty() ? m_pages.sought() : m_query;
}

void TranscriptView::openLastEntry(const QString &term)
{
    m_pages.setSought(term.isEmpty() ? QRegularExpression() : patternOfTerm(term));
    m_opensLast = true;
    followPages();
}

void TranscriptView::followPages()
{
    if (m_match < 0 && !sieve().matches().isEmpty())
        m_match = m_revealing = sieve().matches().first();
    if (m_opensLast && m_pages.isSettled())
        settleLastEntry();
    if (m_revealing < 0) {
        relayOut();
    } else {
        // Until its page is read, only the row is known.
        const qint64 row = m_pages.rowOf(m_revealing);
        const EntryLayout *layout = layoutOf(row);
        moveTo(moved({row, layout ? layout->topOf(marked()) : 0}, layout ? -viewport()->height() / 3 : 0));
        if (layout) {
            m_revealed = std::exchange(m_revealing, -1);
            m_revealedAt = top();
        }
    }
    Q_EMIT matchesChanged();
}

// The text wraps anew, so a match that the user has not scrolled away from is looked up again.
void TranscriptView::resizeEvent(QResizeEvent *event)
{
    if (m_revealed < 0 || m_revealing >= 0 || top() != m_revealedAt) {
        RowScrollArea::resizeEvent(event);
        return;
    }
    m_revealing = m_revealed;
    followPages();
}

// A tool's result is shown with its call, which need not be the last.
void TranscriptView::settleLastEntry()
{
    const QRegularExpression &sought = m_pages.sought();
    qint64 opened = -1;
    for (qint64 row = rowCount() - 1; row >= std::max<qint64>(rowCount() - toolResultReach - 1, 0); --row) {
        const TranscriptEntry *entry = m_pages.entry(row);
        if (!entry)
            return;
        if (opened < 0 && entry->kind != TranscriptEntry::Kind::Hidden)
            opened = m_pages.eventOf(row);
        if (!sought.pattern().isEmpty() && entry->plainText().contains(sought)) {
            opened = m_revealing = m_pages.eventOf(row);
            break;
        }
    }
    if (opened >= 0)
        m_open.insert(opened, true);
    m_opensLast = false;
}

} // namespace cadre
