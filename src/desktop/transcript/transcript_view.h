#pragma once

#include "desktop/transcript/entry_layout.h"
#include "desktop/transcript/row_scroll_area.h"
#include "desktop/transcript/transcript_pages.h"

namespace cadre {

// A session's or a check's transcript, live. What it costs depends on the size of the view, not of the log.
class TranscriptView : public RowScrollArea
{
    Q_OBJECT

public:
    explicit TranscriptView(QWidget *parent = nullptr);

    // `whenEmpty` is shown while the log has no events, or there is no path. A limit shows the log as it was with that
    // many.
    void showLog(const QString &path, const QString &whenEmpty, std::optional<qint64> limit = {});
    // At the term of a search, if it holds that.
    void openLastEntry(const QString &term = {});

    // The first match is shown as soon as there is one.
    void setQuery(TranscriptFilter filter, const QString &text);
    void goToMatch(int direction);
    const TranscriptSieve &sieve() const { return m_pages.sieve(); }
    qsizetype matchNumber() const; // from 1

Q_SIGNALS:
    void matchesChanged();

protected:
    qint64 rowCount() const override { return m_pages.count(); }
    int rowHeight(qint64 row) override;
    // Null until its page has been read.
    EntryLayout *layoutOf(qint64 row);
    bool isSettled() const { return m_pages.isSettled(); }

    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Hit {
        qint64 row = 0;
        EntryLayout *layout = nullptr;
        QPoint point; // in the entry
    };
    using Caret = std::pair<qint64, int>; // a row, and a position in its text

    Hit hitAt(QPoint point);
    Caret caretAt(QPoint point);
    std::pair<int, int> selectionIn(qint64 row) const;
    bool isOpen(qint64 row) const;
    const QRegularExpression &marked() const;
    void followPages();
    void settleLastEntry();
    void selectAll();
    void copySelection();
    void setAllOpen(bool open);

    TranscriptPages m_pages;
    QCache<qint64, EntryLayout> m_layouts;
    QString m_whenEmpty;
    bool m_allOpen = false;
    QHash<qint64, bool> m_open; // by event, where it was chosen
    qint64 m_match = -1;        // an event
    qint64 m_revealing = -1;    // likewise, until it has been scrolled to
    qint64 m_revealed = -1;     // and from then on
    Spot m_revealedAt;
    QRegularExpression m_query;
    bool m_opensLast = false;
    Caret m_anchor;
    Caret m_caret;
};

} // namespace cadre
