#include "desktop/common/document_view.h"

#include <QRegularExpression>
#include <QScrollBar>

namespace cadre {

using theme::Tone;

namespace {

QString codeStyle()
{
    return u"font-family:\"%1\",monospace"_s.arg(theme::codeFont().family());
}

QString htmlElement(const QString &tag, const QString &text, Tone tone, const QString &style = {})
{
    return u"<%1 style='white-space:pre-wrap; color:%2; %3'>%4</%1>"_s.arg(
        tag, theme::color(tone).name(), style, text.trimmed().toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

// Agents write `code` in their prose.
QString withCodeSpans(QString html)
{
    static const QRegularExpression span(u"(?<!`)`([^`<]+)`(?!`)"_s);
    return html.replace(span, u"<span style='%1'>\\1</span>"_s.arg(codeStyle()));
}

} // namespace

void Document::title(const QString &text, Tone tone)
{
    m_html += htmlElement(u"p"_s, text, tone, u"font-size:large; font-weight:600; margin:0"_s);
}

void Document::heading(const QString &text, Tone tone)
{
    m_html += htmlElement(u"p"_s, text, tone, u"font-weight:600; margin:16px 0 0 0"_s);
}

void Document::paragraph(const QString &text, Tone tone)
{
    if (!text.trimmed().isEmpty())
        m_html += withCodeSpans(htmlElement(u"p"_s, text, tone, u"margin:5px 0 0 0"_s));
}

void Document::code(const QString &text)
{
    m_html += htmlElement(u"p"_s, text, Tone::Text, "margin:5px 0 0 0; " + codeStyle());
}

void Document::list(const QString &headingText, const QStringList &items, Tone tone)
{
    if (items.isEmpty())
        return;
    if (!headingText.isEmpty())
        heading(headingText, tone);
    m_html += u"<ul style='margin-top:3px; margin-bottom:0'>"_s;
    for (const QString &item : items)
        m_html += withCodeSpans(htmlElement(u"li"_s, item, Tone::Text, u"margin-top:2px"_s));
    m_html += u"</ul>"_s;
}

void Document::table(const QString &headingText, const QStringList &columns, const QList<QList<Cell>> &rows)
{
    if (rows.isEmpty())
        return;
    heading(headingText);
    const QString ruled = u"padding:4px 14px 4px 0; border-bottom:1px solid %1"_s.arg(theme::border().name());
    // At 100%, the collapsed borders make the page scroll sideways.
    m_html += u"<table width='99%' style='border-collapse:collapse; margin-top:2px'><tr>"_s;
    for (const QString &column : columns)
        m_html += htmlElement(u"td"_s, column, Tone::Muted, ruled);
    for (const QList<Cell> &row : rows) {
        m_html += u"</tr><tr>"_s;
        for (const Cell &cell : row)
            m_html += htmlElement(u"td"_s, cell.text, cell.tone, ruled);
    }
    m_html += u"</tr></table>"_s;
}

void Document::facts(const QList<std::pair<QString, QString>> &labelled)
{
    m_html += u"<table cellspacing='0' style='margin-top:4px'>"_s;
    for (const auto &[label, value] : labelled) {
        if (!value.isEmpty()) {
            m_html += "<tr>" + htmlElement(u"td"_s, label, Tone::Muted, u"padding:2px 14px 2px 0; white-space:pre"_s)
                      + htmlElement(u"td"_s, value, Tone::Text, u"padding:2px 0"_s) + "</tr>";
        }
    }
    m_html += u"</table>"_s;
}

DocumentView::DocumentView(const char *name, QWidget *parent) : QTextBrowser(parent)
{
    setObjectName(name);
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(theme::margin);
    document()->setIndentWidth(theme::margin);
}

void DocumentView::present(const Document &content)
{
    if (content.html() == m_html)
        return;
    m_html = content.html();
    const int place = verticalScrollBar()->value();
    document()->setLayoutEnabled(false); // or the scroll bar goes and comes, and each time all is laid out
    setHtml(m_html);
    document()->setLayoutEnabled(true);
    verticalScrollBar()->setValue(place);
}

} // namespace cadre
