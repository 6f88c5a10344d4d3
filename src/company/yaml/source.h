#pragma once

#include "company/problem.h"

namespace cadre {

// A file's text, by lines. Positions count UTF-16 units. A line ends where libyaml ends it: with LF, CRLF or CR, or
// with one of Unicode's three other line ends.
class YamlSource
{
public:
    YamlSource() = default;
    explicit YamlSource(QString text) : m_text(std::move(text)) {}

    const QString &text() const { return m_text; }
    qsizetype size() const { return m_text.size(); }
    // After the byte order mark.
    qsizetype start() const { return m_text.startsWith(QChar::ByteOrderMark) ? 1 : 0; }
    // Null outside the text.
    QChar at(qsizetype position) const { return position >= 0 && position < size() ? m_text[position] : QChar(); }
    QString between(qsizetype begin, qsizetype end) const { return m_text.mid(begin, end - begin); }

    qsizetype lineStart(qsizetype position) const;
    qsizetype lineEnd(qsizetype position) const;
    qsizetype nextLine(qsizetype position) const;
    qsizetype previousLineEnd(qsizetype position) const;
    TextPlace place(qsizetype position) const;
    int column(qsizetype position) const { return int(position - lineStart(position)); }
    // The line end that is in use there.
    QString lineBreak(qsizetype position) const;

    qsizetype skipSpaces(qsizetype position) const;
    qsizetype skipSpacesBack(qsizetype position) const;
    // Past spaces, line ends and comments.
    qsizetype nextToken(qsizetype position) const;
    // Past an anchor, a tag or the header of a block of text.
    qsizetype wordEnd(qsizetype position) const;

    bool startsLine(qsizetype position) const { return skipSpacesBack(position) == lineStart(position); }
    // Whether only spaces and a comment follow.
    bool endsLine(qsizetype position) const;
    bool isBlankLine(qsizetype position) const { return skipSpaces(lineStart(position)) == lineEnd(position); }

    // Back over spaces and blank lines, to the end of the last line that holds anything else.
    qsizetype filledLineEnd(qsizetype position) const;

private:
    bool isBreak(qsizetype position) const;
    bool isSpace(qsizetype position) const { return at(position) == u' ' || at(position) == u'\t'; }

    QString m_text;
};

QString withUnixLineEnds(QString text);

} // namespace cadre
