#include "desktop/transcript/entry_layout.h"

#include "desktop/transcript/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QTextBlock>

namespace cadre {

using theme::Tone;

namespace {

using ShownKind = TranscriptEntry::Kind;

constexpr int entryIndent = theme::iconSize + 6;

QTextBlockFormat sectionLineFormat(const TranscriptEntry::Section &section, const QString &line)
{
    QTextBlockFormat format;
    format.setProperty(QTextFormat::BlockCodeLanguage, section.language);
    format.setProperty(CodeColors::diffProperty, section.diff);
    const DiffLine::Kind kind = section.diff ? kindOfDiffLine(line) : DiffLine::Kind::Context;
    if (kind == DiffLine::Kind::Added || kind == DiffLine::Kind::Removed)
        format.setBackground(theme::wash(theme::color(kind == DiffLine::Kind::Added ? Tone::Good : Tone::Bad), 0.15F));
    return format;
}

} // namespace

EntryLayout::EntryLayout(TranscriptEntry entry, bool open, int width)
    : m_entry(std::move(entry)), m_open(open), m_width(width)
{
    m_text.setUndoRedoEnabled(false);
    m_text.setDocumentMargin(0);
    if (m_entry.kind == ShownKind::Output || m_entry.kind == ShownKind::Folded)
        m_text.setDefaultFont(theme::codeFont());
    if (m_entry.kind == ShownKind::Prose)
        setUntrustedMarkdown(m_text, m_entry.text);
    else if (m_entry.kind != ShownKind::Folded)
        m_text.setPlainText(m_entry.text);
    else if (open)
        fillSections();
    const bool boxed = m_entry.kind == ShownKind::Folded || m_entry.kind == ShownKind::Notice;
    m_text.setTextWidth(std::max(width - textOrigin().x() - (boxed ? theme::gap : 0), 50));
}

void EntryLayout::fillSections()
{
    QTextCursor cursor(&m_text);
    cursor.beginEditBlock();
    bool first = true;
    const auto addLine = [&](const QString &line, const QTextBlockFormat &block, const QTextCharFormat &letters = {}) {
        std::exchange(first, false) ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
        cursor.insertText(line, letters);
    };
    QTextCharFormat label;
    label.setForeground(theme::color(Tone::Muted));
    for (const TranscriptEntry::Section &section : std::as_const(m_entry.sections)) {
        if (!first)
            addLine({}, {});
        if (!section.label.isEmpty())
            addLine(section.label, {}, label);
        const QStringList lines = section.text.chopped(section.text.endsWith(u'\n') ? 1 : 0).split(u'\n');
        for (const QString &line : lines)
            addLine(line, sectionLineFormat(section, line));
    }
    cursor.endEditBlock();
}

int EntryLayout::left() const
{
    return m_entry.nested ? entryIndent : 0;
}

// An empty pattern has none.
QRegularExpressionMatchIterator EntryLayout::matchesOf(const QRegularExpression &sought) const
{
    return sought.pattern().isEmpty() ? QRegularExpressionMatchIterator() : sought.globalMatch(m_text.toPlainText());
}

int EntryLayout::topOf(const QRegularExpression &sought) const
{
    QRegularExpressionMatchIterator matches = matchesOf(sought);
    if (!matches.hasNext())
        return 0;
    const auto position = static_cast<int>(matches.next().capturedStart());
    const QTextBlock block = m_text.findBlock(position);
    const qreal top = m_text.documentLayout()->blockBoundingRect(block).top();
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    return textOrigin().y() + qRound(top + (line.isValid() ? line.y() : 0));
}

bool EntryLayout::shows(const TranscriptEntry &entry, bool open, int width) const
{
    return open == m_open && width == m_width && entry == m_entry;
}

int EntryLayout::headerHeight() const
{
    return m_entry.kind == ShownKind::Folded ? QFontMetrics(QApplication::font()).height() + theme::gap : 0;
}

QPoint EntryLayout::textOrigin() const
{
    switch (m_entry.kind) {
    case ShownKind::Prose:
        return {left(), 7};
    case ShownKind::Notice:
        return {left() + entryIndent + theme::gap, 10};
    case ShownKind::Folded:
        return {left() + entryIndent + theme::gap, headerHeight() + 10};
    default:
        return {left(), 1};
    }
}

int EntryLayout::height() const
{
    // Never 0, so that a view holds a bounded number of entries.
    if (m_entry.kind == ShownKind::Hidden)
        return 2;
    if (m_entry.kind == ShownKind::Folded && !m_open)
        return headerHeight();
    return 2 * textOrigin().y() - headerHeight() + qCeil(m_text.size().height());
}

bool EntryLayout::togglesAt(QPoint point) const
{
    return point.y() >= 0 && point.y() < headerHeight();
}

int EntryLayout::positionAt(QPoint point) const
{
    if (point.y() >= height())
        return m_text.characterCount();
    return std::max(0, m_text.documentLayout()->hitTest(point - textOrigin(), Qt::FuzzyHit));
}

QString EntryLayout::linkAt(QPoint point) const
{
    return m_text.documentLayout()->anchorAt(point - textOrigin());
}

QTextCursor EntryLayout::span(int from, int to)
{
    QTextCursor cursor(&m_text);
    cursor.setPosition(std::min(from, m_text.characterCount() - 1));
    cursor.setPosition(std::min(to, m_text.characterCount() - 1), QTextCursor::KeepAnchor);
    return cursor;
}

QString EntryLayout::text(int from, int to)
{
    if (m_entry.kind == ShownKind::Hidden)
        return {};
    const QString selected = m_text.toPlainText().mid(from, to - from);
    const bool withHeader = m_entry.kind == ShownKind::Folded && from == 0 && to >= m_text.characterCount();
    return (withHeader ? (m_entry.label + u' ' + m_entry.text + u'\n' + selected).trimmed() : selected) + u'\n';
}

void EntryLayout::paint(QPainter &painter, const QRect &visible, int selectedFrom, int selectedTo,
                        const QRegularExpression &sought)
{
    if (m_entry.nested)
        painter.fillRect(theme::iconSize / 2 - 1, 0, 2, height(), theme::wash(theme::color(Tone::Active), 0.4F));
    const QRect box(left(), headerHeight() + 3, m_width - left(), height() - headerHeight() - 6);
    painter.setPen(Qt::NoPen);
    if (m_entry.kind == ShownKind::Notice) {
        painter.setBrush(theme::wash(theme::color(m_entry.tone), 0.1F));
        painter.drawRoundedRect(box, theme::radius, theme::radius);
        theme::icon(m_entry.iconName, m_entry.tone)
            .paint(&painter, {left() + theme::gap, textOrigin().y() - 1, theme::iconSize, theme::iconSize});
    } else if (m_entry.kind == ShownKind::Folded) {
        painter.setBrush(theme::wash(theme::color(Tone::Text), 0.04F));
        if (m_open)
            painter.drawRoundedRect(box.adjusted(entryIndent, 0, 0, 0), theme::radius, theme::radius);
        paintHeader(painter);
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = visible.translated(-textOrigin());
    QTextCharFormat highlight;
    constexpr qsizetype mostFindsShown = 300;
    highlight.setBackground(theme::wash(theme::color(Tone::Attention), 0.4F));
    for (auto matches = matchesOf(sought); matches.hasNext() && context.selections.size() < mostFindsShown;) {
        const QRegularExpressionMatch match = matches.next();
        context.selections.append(
            {span(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())), highlight});
    }
    highlight.setBackground(theme::wash(theme::color(Tone::Active), 0.28F));
    context.selections.append({span(selectedFrom, selectedTo), highlight});
    painter.translate(textOrigin());
    m_text.documentLayout()->draw(&painter, context);
}

void EntryLayout::paintHeader(QPainter &painter) const
{
    QRect line(left(), 0, m_width - left(), headerHeight());
    for (const QIcon &icon : {theme::icon(m_open ? u"chevron-down"_s : u"chevron-right"_s, Tone::Muted),
                              theme::icon(m_entry.iconName, m_entry.tone)}) {
        icon.paint(&painter, {line.topLeft(), QSize(theme::iconSize, line.height())});
        line.setLeft(line.left() + entryIndent);
    }
    const auto write = [&](const QString &text, const QFont &font, Tone tone) {
        painter.setFont(font);
        painter.setPen(theme::color(tone));
        const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, fitted);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(fitted) + theme::gap);
    };
    write(m_entry.label, theme::headingFont(), m_entry.tone == Tone::Muted ? Tone::Muted : Tone::Text);
    write(m_entry.text, QApplication::font(), m_entry.tone == Tone::Bad ? Tone::Bad : Tone::Muted);
}

} // namespace cadre
