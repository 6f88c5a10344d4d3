#include "company/yaml/source.h"

namespace cadre {

bool YamlSource::isBreak(qsizetype position) const
{
    const char16_t sign = at(position).unicode();
    return sign == u'\n' || sign == u'\r' || sign == u'\u0085' || sign == u'\u2028' || sign == u'\u2029';
}

qsizetype YamlSource::lineStart(qsizetype position) const
{
    const qsizetype first = start();
    while (position > first && !isBreak(position - 1))
        --position;
    return position;
}

qsizetype YamlSource::lineEnd(qsizetype position) const
{
    while (position < size() && !isBreak(position))
        ++position;
    return position;
}

qsizetype YamlSource::nextLine(qsizetype position) const
{
    const qsizetype end = lineEnd(position);
    return std::min(size(), end + (at(end) == u'\r' && at(end + 1) == u'\n' ? 2 : 1));
}

qsizetype YamlSource::previousLineEnd(qsizetype position) const
{
    const qsizetype begin = lineStart(position);
    return std::max(start(), begin - (at(begin - 1) == u'\n' && at(begin - 2) == u'\r' ? 2 : 1));
}

TextPlace YamlSource::place(qsizetype position) const
{
    return {1 + int(withUnixLineEnds(m_text.left(position)).count(u'\n')), 1 + column(position)};
}

QString YamlSource::lineBreak(qsizetype position) const
{
    const qsizetype end = lineEnd(position) < size() ? lineEnd(position) : previousLineEnd(position);
    return at(end) == u'\r' ? between(end, nextLine(end)) : u"\n"_s;
}

qsizetype YamlSource::skipSpaces(qsizetype position) const
{
    while (isSpace(position))
        ++position;
    return position;
}

qsizetype YamlSource::skipSpacesBack(qsizetype position) const
{
    while (isSpace(position - 1))
        --position;
    return position;
}

qsizetype YamlSource::nextToken(qsizetype position) const
{
    while (position < size() && endsLine(position))
        position = nextLine(position);
    return skipSpaces(position);
}

qsizetype YamlSource::wordEnd(qsizetype position) const
{
    while (position < size() && !at(position).isSpace() && !QStringView(u",]}#").contains(at(position)))
        ++position;
    return position;
}

bool YamlSource::endsLine(qsizetype position) const
{
    position = skipSpaces(position);
    return position == size() || isBreak(position) || at(position) == u'#';
}

qsizetype YamlSource::filledLineEnd(qsizetype position) const
{
    while (isSpace(position - 1) || isBreak(position - 1))
        --position;
    return lineEnd(position);
}

QString withUnixLineEnds(QString text)
{
    return text.contains(u'\r') ? text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n') : text;
}

} // namespace cadre
