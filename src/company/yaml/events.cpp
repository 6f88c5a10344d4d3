#include "company/yaml/events.h"

namespace cadre {

YamlEvents::YamlEvents(const YamlSource &source, qsizetype begin, qsizetype end)
    : m_source(source), m_begin(begin), m_firstLine(source.place(begin).line)
{
    const QStringView text = QStringView(source.text()).sliced(begin, end - begin);
    m_utf8 = text.toUtf8();
    for (qsizetype index = 0; m_utf8.size() != text.size() && index + 1 < text.size(); ++index) {
        if (text[index].isHighSurrogate() && text[index + 1].isLowSurrogate()) // half of a pair becomes one character
            m_wideCharacters.append(index - m_wideCharacters.size());
    }
    yaml_parser_initialize(&m_parser);
    yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char *>(m_utf8.constData()),
                                 size_t(m_utf8.size()));
}

YamlEvents::~YamlEvents()
{
    yaml_event_delete(&m_event);
    yaml_parser_delete(&m_parser);
}

bool YamlEvents::advance()
{
    if (m_event.type == YAML_SCALAR_EVENT) {
        const yaml_scalar_style_t style = m_event.data.scalar.style;
        const bool quoted = style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
        const bool runsOn =
            quoted && m_event.end_mark.line > m_event.start_mark.line && !m_source.endsLine(position(m_event.end_mark));
        m_longQuote = runsOn ? std::optional(m_event.start_mark) : std::nullopt;
    }
    yaml_event_delete(&m_event);
    return yaml_parser_parse(&m_parser, &m_event);
}

qsizetype YamlEvents::position(const yaml_mark_t &mark) const
{
    const auto index = qsizetype(mark.index);
    return m_begin + index + (std::ranges::lower_bound(m_wideCharacters, index) - m_wideCharacters.begin());
}

Problem YamlEvents::problem() const
{
    if (m_parser.error == YAML_READER_ERROR) {
        const qsizetype at = m_begin + QString::fromUtf8(m_utf8.left(qsizetype(m_parser.problem_offset))).size();
        return problemAt(m_source.place(at), Tr::tr("There is a control character here."), Tr::tr("Remove it."));
    }
    const QString cause = QString::fromUtf8(m_parser.problem);
    const QChar opener = m_parser.context ? m_source.at(position(m_parser.context_mark)) : QChar();
    const qsizetype at = position(m_parser.problem_mark);
    const QChar culprit = m_source.at(at);
    const bool inQuotes = m_parser.error == YAML_SCANNER_ERROR && (opener == u'"' || opener == u'\'');
    // An open quote is closed by the next one, so the parser stumbles some lines after the mistake.
    if (m_longQuote || (inQuotes && cause.startsWith(u"found unexpected"))) {
        return problemAt(place(m_longQuote.value_or(m_parser.context_mark)), Tr::tr("This quote is never closed."),
                         Tr::tr("Add the closing quote."));
    }
    if (const std::optional<Problem> pasted = pastedTextProblem(m_source, at))
        return *pasted;
    if (culprit == u'\t') {
        return problemAt(place(m_parser.problem_mark), Tr::tr("YAML does not allow a tab here."),
                         Tr::tr("Indent with spaces."));
    }
    if (m_parser.error == YAML_SCANNER_ERROR && (opener == u'*' || opener == u'!')) {
        return problemAt(place(m_parser.context_mark), Tr::tr("A value cannot start with %1.").arg(opener),
                         Tr::tr("Put it in quotes."));
    }
    if (m_parser.error == YAML_PARSER_ERROR && (opener == u'[' || opener == u'{')) {
        return problemAt(place(m_parser.context_mark), Tr::tr("This %1 is never closed.").arg(opener),
                         Tr::tr("Add the closing bracket, or the comma that is missing before line %1.")
                             .arg(place(m_parser.problem_mark).line));
    }
    const bool lacksColon = cause.startsWith(u"could not find expected ':'");
    return problemAt(place(lacksColon ? m_parser.context_mark : m_parser.problem_mark),
                     Tr::tr("This is not valid YAML: %1.").arg(cause),
                     inQuotes ? Tr::tr("Double the backslash, or use single quotes.")
                              : Tr::tr("Check the indentation, and put a value that holds \": \" in quotes."));
}

std::optional<Problem> pastedTextProblem(const YamlSource &source, qsizetype position)
{
    if (source.at(position) == u'`' && source.column(position) == 0) {
        return problemAt(source.place(position), Tr::tr("This is a Markdown code fence, which is not YAML."),
                         Tr::tr("Remove the lines of backticks."));
    }
    const qsizetype lineAbove = source.lineStart(source.previousLineEnd(position));
    for (qsizetype at = lineAbove, end = source.lineEnd(position); at < end; ++at) {
        if (source.at(at) == QChar::Nbsp
            && (source.startsLine(at) || source.at(at - 1) == u':' || source.at(at - 1) == u'-'))
            return problemAt(source.place(at), Tr::tr("This is a no-break space, as in text copied from a web page."),
                             Tr::tr("Replace it with an ordinary space."));
    }
    return std::nullopt;
}

} // namespace cadre
