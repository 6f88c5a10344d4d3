#pragma once

#include "desktop/transcript/code_colors.h"
#include "desktop/transcript/entry.h"

#include <QTextCursor>
#include <QTextDocument>

namespace cadre {

// An entry, laid out for one width. Points are from its own top left corner, and positions count its text.
class EntryLayout
{
public:
    EntryLayout(TranscriptEntry entry, bool open, int width);

    bool shows(const TranscriptEntry &entry, bool open, int width) const;
    int height() const;
    bool togglesAt(QPoint point) const;
    int positionAt(QPoint point) const;
    QString linkAt(QPoint point) const;

    // Of the first line that holds a match; 0 when none does.
    int topOf(const QRegularExpression &sought) const;

    // Between two positions; either may lie beyond the text.
    QString text(int from, int to);
    void paint(QPainter &painter, const QRect &visible, int selectedFrom, int selectedTo,
               const QRegularExpression &sought);
    void colorCode(const std::function<void()> &arrived) { m_colors.colorOnce(m_text, arrived); }

private:
    void fillSections();
    QRegularExpressionMatchIterator matchesOf(const QRegularExpression &sought) const;
    int left() const;
    int headerHeight() const;
    QPoint textOrigin() const;
    QTextCursor span(int from, int to);
    void paintHeader(QPainter &painter) const;

    TranscriptEntry m_entry;
    bool m_open;
    int m_width;
    QTextDocument m_text;
    CodeColors m_colors;
};

} // namespace cadre
