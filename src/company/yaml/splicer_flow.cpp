#include "company/yaml/splicer.h"

namespace cadre {

std::optional<qsizetype> YamlSplicer::commaAfter(const YamlNode &node) const
{
    const qsizetype next = m_source.nextToken(node.end);
    return m_source.at(next) == u',' ? std::optional(next) : std::nullopt;
}

qsizetype YamlSplicer::flowEntryEnd(const YamlNode &node) const
{
    const qsizetype next = m_source.skipSpaces(node.end);
    return m_source.at(next) == u',' ? next + 1 : node.end;
}

bool YamlSplicer::hasOwnLines(const YamlNode &node) const
{
    return m_source.startsLine(node.entry) && m_source.endsLine(flowEntryEnd(node))
           && commaAfter(node).value_or(0) < flowEntryEnd(node);
}

void YamlSplicer::insertInFlow(const YamlNode &collection, qsizetype index, const YamlValue &entries)
{
    const bool appends = index == std::ssize(collection.children);
    const YamlNode &neighbour = childAt(collection, appends ? index - 1 : index);
    const bool ownLines = hasOwnLines(neighbour);
    const QString gap = ownLines ? u'\n' + QString(m_source.column(neighbour.entry), u' ') : u" "_s;
    const YamlSite site{YamlSite::Kind::InFlow};
    QStringList parts;
    for (qsizetype at = 0; at < entries.items.size(); ++at) {
        const YamlNode *like = modelForNewEntry(collection, index);
        parts.append(entries.isMap() ? m_writer.entry(entries.keys[at], entries.items[at], like, site)
                                     : m_writer.value(entries.items[at], like, site).head);
    }
    const QString text = parts.join(u',' + gap);
    if (!appends) {
        const qsizetype position = commentsAbove(neighbour);
        return splice({position, position}, text + u',' + gap);
    }
    const bool trailingComma = ownLines && commaAfter(neighbour);
    const qsizetype position = ownLines ? m_source.lineEnd(neighbour.end) : neighbour.end;
    if (!trailingComma)
        splice({neighbour.end, neighbour.end}, m_source.at(neighbour.end - 1) == u':' ? u" ,"_s : u","_s);
    splice({position, position}, gap + text + (trailingComma ? "," : ""));
}

void YamlSplicer::removeFromFlow(const YamlNode &collection, qsizetype index)
{
    const YamlNode &node = childAt(collection, index);
    const std::optional<qsizetype> comma = commaAfter(node);
    if (const auto previous = comma || index == 0 ? std::nullopt : commaAfter(childAt(collection, index - 1)))
        splice({*previous, *previous + 1}, {});
    if (hasOwnLines(node))
        removeLines({node.entry, node.end});
    else if (comma && !m_source.endsLine(*comma + 1))
        splice({node.entry, m_source.skipSpaces(*comma + 1)}, {});
    else
        splice({m_source.startsLine(node.entry) ? node.entry : m_source.skipSpacesBack(node.entry),
                comma ? *comma + 1 : node.end},
               {});
}

} // namespace cadre
