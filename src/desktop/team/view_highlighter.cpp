#include "desktop/team/view_highlighter.h"

#include "desktop/common/theme.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>
#include <QTextBlock>

namespace cadre {

namespace {

// How a line is coloured depends on those before it. This many are gone through for its sake, at most.
constexpr int mostLinesBeforeView = 1000;

} // namespace

void ViewHighlighter::colorLines(int first, int last)
{
    if (first < m_start || first - m_start - m_states.size() > mostLinesBeforeView) {
        m_start = freshStartBefore(first);
        m_states.clear();
    }
    QTextBlock block = m_document.findBlockByNumber(m_start + static_cast<int>(m_states.size()));
    for (; block.isValid() && m_start + m_states.size() <= last; block = block.next()) {
        m_states << highlightLine(block.text(), m_states.value(m_states.size() - 1));
        if (const auto ranges = std::exchange(m_ranges, {}); ranges != block.layout()->formats()) {
            block.layout()->setFormats(ranges);
            m_document.markContentsDirty(block.position(), block.length());
        }
    }
}

void ViewHighlighter::forgetFrom(int line)
{
    m_states.resize(std::clamp<qsizetype>(line - m_start, 0, m_states.size()));
    if (line < m_start)
        m_start = 0;
}

// Deep in a long file, it is the least indented of the lines just above: the least likely to be inside something.
int ViewHighlighter::freshStartBefore(int line) const
{
    constexpr int reach = 200;
    if (line <= mostLinesBeforeView)
        return 0;
    int start = line;
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (int above = line; above > line - reach; --above) {
        const QString text = m_document.findBlockByNumber(above).text();
        const qsizetype indent = std::ranges::find_if(text, [](QChar letter) { return letter != u' '; }) - text.begin();
        if (indent < text.size() && indent <= least) {
            least = indent;
            start = above;
        }
    }
    return start;
}

// The syntax themes' comments are too dim to read, and in the company's files they are the documentation.
void ViewHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (length == 0 || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat look;
    if (format.textStyle() == KSyntaxHighlighting::Theme::Comment) {
        look.setForeground(cadre::theme::color(cadre::theme::Tone::Muted));
    } else {
        look.setForeground(format.textColor(theme()));
        look.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
        look.setFontItalic(format.isItalic(theme()));
        look.setFontUnderline(format.isUnderline(theme()));
        look.setFontStrikeOut(format.isStrikeThrough(theme()));
    }
    m_ranges.append({offset, length, look});
}

} // namespace cadre
