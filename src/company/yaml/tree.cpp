#include "company/yaml/tree.h"

#include "company/yaml/events.h"
#include "company/yaml/front_matter.h"

#include <QHash>
#include <QSet>

namespace cadre {

namespace {

// Both count with aliases expanded, which is what stops an alias bomb. Long text counts as several values.
constexpr qsizetype maxYamlValues = 400'000;
constexpr int maxYamlDepth = 100;
constexpr qsizetype charactersPerValue = 64;
// A key is looked up by going through them all.
constexpr qsizetype maxYamlKeys = 5000;

QString fromYaml(const yaml_char_t *text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text), size);
}

YamlNode::Style styleOf(yaml_scalar_style_t style)
{
    using enum YamlNode::Style;
    return std::array{Plain, Plain, SingleQuoted, DoubleQuoted, Literal, Folded}.at(style);
}

class TreeBuilder
{
public:
    explicit TreeBuilder(YamlTree &tree) : m_tree(tree), m_source(tree.source), m_events(m_source, tree.begin, tree.end)
    {}

    bool readStream()
    {
        m_tree.root.begin = m_tree.root.propertiesEnd = m_tree.root.content = m_tree.root.end = m_tree.end;
        m_tree.root.value = YamlValue::ofMap();
        bool found = false;
        while (advance()) {
            if (event().type == YAML_STREAM_END_EVENT)
                return true;
            if (event().type != YAML_DOCUMENT_START_EVENT)
                continue;
            YamlNode node;
            if (!advance() || !read(node, 0))
                return false;
            if (node.begin == node.end)
                continue;
            if (std::exchange(found, true)) {
                return refuse(node.value.place, Tr::tr("A second document starts here."),
                              Tr::tr("Remove the line of dashes above it."));
            }
            if (node.value.kind == YamlValue::Kind::Null)
                node.value = YamlValue::ofMap();
            node.entry = node.lead = node.begin;
            m_tree.root = std::move(node);
        }
        return false;
    }

private:
    struct Anchored {
        YamlValue value;
        qsizetype size = 0;
        int height = 0;
    };

    const yaml_event_t &event() const { return m_events.current(); }

    bool advance()
    {
        if (m_events.advance())
            return true;
        m_tree.problem = m_events.problem();
        return false;
    }

    bool refuse(TextPlace place, const QString &message, const QString &fix)
    {
        m_tree.problem = problemAt(place, message, fix);
        return false;
    }

    bool count(qsizetype values, int depth, TextPlace place)
    {
        m_size += values;
        m_deepest = std::max(m_deepest, depth);
        if (depth > maxYamlDepth)
            return refuse(place, Tr::tr("This is nested more than %1 deep.").arg(maxYamlDepth), Tr::tr("Flatten it."));
        return m_size <= maxYamlValues
               || refuse(place,
                         Tr::tr("With its aliases expanded, the file has more than %1 values.").arg(maxYamlValues),
                         Tr::tr("Make it smaller, or nest fewer aliases."));
    }

    bool read(YamlNode &node, int depth)
    {
        const TextPlace place = m_events.place(event().start_mark);
        node.begin = node.propertiesEnd = node.content = m_events.position(event().start_mark);
        node.end = m_events.position(event().end_mark);
        node.value.place = place;
        if (event().type == YAML_ALIAS_EVENT)
            return readAlias(node, depth);
        const qsizetype sizeBefore = m_size;
        const int deepestBefore = std::exchange(m_deepest, depth);
        if (!count(1, depth, place)
            || !(event().type == YAML_SCALAR_EVENT ? readScalar(node) : readCollection(node, depth)))
            return false;
        node.value.place = place;
        if (!node.anchor.isEmpty())
            m_anchors.insert(node.anchor, {node.value, m_size - sizeBefore, m_deepest - depth});
        m_deepest = std::max(m_deepest, deepestBefore);
        return true;
    }

    bool readAlias(YamlNode &node, int depth)
    {
        const TextPlace place = node.value.place;
        node.style = YamlNode::Style::Alias;
        node.anchor = fromYaml(event().data.alias.anchor);
        node.hasAlias = true;
        node.dangles = !m_anchors.contains(node.anchor);
        if (node.dangles && !m_tree.problem) {
            refuse(place, Tr::tr("No anchor &%1 comes before this alias.").arg(node.anchor),
                   Tr::tr("Define it first or, if this is a pattern, put it in quotes."));
        }
        const Anchored anchored = m_anchors.value(node.anchor, {.size = 1});
        node.value = anchored.value;
        node.value.place = place;
        return count(anchored.size, depth + anchored.height, place);
    }

    void readProperties(YamlNode &node, const yaml_char_t *anchor, const yaml_char_t *tag)
    {
        node.anchor = fromYaml(anchor);
        for (int left = (anchor ? 1 : 0) + (tag ? 1 : 0); left > 0; --left) {
            node.propertiesEnd = m_source.wordEnd(node.content);
            node.content = m_source.nextToken(node.propertiesEnd);
        }
    }

    bool readScalar(YamlNode &node)
    {
        const TextPlace place = node.value.place;
        const auto &scalar = event().data.scalar;
        const QString text = fromYaml(scalar.value, qsizetype(scalar.length));
        const QString tag = fromYaml(scalar.tag);
        readProperties(node, scalar.anchor, scalar.tag);
        node.content = std::min(node.content, node.end);
        node.style = styleOf(scalar.style);
        const bool plain = node.style == YamlNode::Style::Plain;
        // To YAML, an unquoted !**/.env is a tag on nothing. Reading it so would show what it was meant to hide.
        if (plain && (tag == u"!" || (tag.startsWith(u'!') && text.isEmpty())))
            return refuse(place, Tr::tr("A value cannot start with %1.").arg(QChar(u'!')), Tr::tr("Put it in quotes."));
        node.value = plain && !tag.endsWith(u":str") ? YamlValue::ofPlain(text) : YamlValue::ofText(text);
        if (node.isBlockText())
            node.end = blockTextEnd(node);
        return count(text.size() / charactersPerValue, 0, place);
    }

    // libyaml's mark lies past the blank lines that follow, of which only some may be part of the text.
    qsizetype blockTextEnd(const YamlNode &node) const
    {
        const YamlSource text(node.value.text);
        qsizetype end = m_source.filledLineEnd(node.end);
        for (qsizetype line = text.nextLine(text.filledLineEnd(text.size())); line < text.size();
             line = text.nextLine(line))
            end = m_source.lineEnd(m_source.nextLine(end));
        return end;
    }

    bool readCollection(YamlNode &node, int depth)
    {
        const bool isMap = event().type == YAML_MAPPING_START_EVENT;
        const auto &map = event().data.mapping_start;
        const auto &list = event().data.sequence_start;
        readProperties(node, isMap ? map.anchor : list.anchor, isMap ? map.tag : list.tag);
        const bool flow = isMap ? map.style == YAML_FLOW_MAPPING_STYLE : list.style == YAML_FLOW_SEQUENCE_STYLE;
        const bool bracketed = flow && m_source.at(node.content) == (isMap ? u'{' : u'[');
        node.style = flow ? YamlNode::Style::Flow : YamlNode::Style::Block;
        node.value.kind = isMap ? YamlValue::Kind::Map : YamlValue::Kind::List;
        node.end = node.content;
        m_anchors.remove(node.anchor); // so that it cannot hold itself
        QSet<QString> keys;
        while (advance()) {
            if (event().type == YAML_MAPPING_END_EVENT || event().type == YAML_SEQUENCE_END_EVENT) {
                if (bracketed)
                    node.end = m_events.position(event().end_mark);
                mergeInto(node, keys);
                return keys.size() <= maxYamlKeys
                       || refuse(node.value.place, Tr::tr("This map has more than %1 keys.").arg(maxYamlKeys),
                                 Tr::tr("Make it smaller."));
            }
            if (!readEntry(node, keys, depth + 1))
                return false;
        }
        return false;
    }

    bool readEntry(YamlNode &parent, QSet<QString> &keys, int depth)
    {
        const bool flow = parent.style == YamlNode::Style::Flow;
        YamlNode child;
        child.entry = flow ? m_events.position(event().start_mark) : m_source.nextToken(parent.end);
        child.lead = flow ? child.entry : child.entry + 1;
        if ((parent.value.isMap() && !readKey(child, keys, depth)) || !read(child, depth))
            return false;
        if (child.begin == child.end)
            child.begin = child.propertiesEnd = child.content = child.end = child.lead;
        parent.end = child.end;
        parent.hasAlias |= child.hasAlias;
        parent.dangles |= child.dangles;
        if (!child.merges) {
            parent.value.items.append(child.value);
            if (parent.value.isMap())
                parent.value.keys.append(child.key);
        }
        parent.children.push_back(std::move(child));
        return true;
    }

    bool readKey(YamlNode &child, QSet<QString> &keys, int depth)
    {
        YamlNode key;
        if (!read(key, depth))
            return false;
        // Indentation with no-break spaces parses, but puts the key in the wrong map.
        if (m_source.at(key.begin) == QChar::Nbsp && m_source.startsLine(key.begin)) {
            m_tree.problem = pastedTextProblem(m_source, key.begin);
            return false;
        }
        const bool complex = key.value.isList() || key.value.isMap();
        child.key = complex ? m_source.between(key.begin, key.end) : key.value.text;
        child.merges = key.style == YamlNode::Style::Plain && child.key == u"<<";
        const qsizetype colon = m_source.nextToken(key.end);
        child.lead = m_source.at(colon) == u':' ? colon + 1 : key.end;
        if (!child.merges) {
            if (keys.contains(child.key))
                return refuse(key.value.place, Tr::tr("The key \"%1\" is repeated.").arg(child.key),
                              Tr::tr("Keep one of them."));
            keys.insert(child.key);
        }
        return advance();
    }

    void mergeInto(YamlNode &map, QSet<QString> &keys)
    {
        for (YamlNode &child : map.children) {
            if (!child.merges)
                continue;
            for (const YamlValue &merged : child.value.isList() ? child.value.items : QList{child.value}) {
                if (!merged.isMap() && !child.dangles) {
                    refuse(merged.place, Tr::tr("Only a map can be merged with <<."), Tr::tr("Name a map's anchor."));
                    map.dangles = child.dangles = true;
                }
                for (qsizetype index = 0; index < merged.keys.size(); ++index) {
                    if (keys.contains(merged.keys[index]))
                        continue;
                    keys.insert(merged.keys[index]);
                    map.value.keys.append(merged.keys[index]);
                    map.value.items.append(merged.items[index]);
                }
            }
        }
    }

    YamlTree &m_tree;
    const YamlSource &m_source;
    YamlEvents m_events;
    QHash<QString, Anchored> m_anchors;
    qsizetype m_size = 0;
    int m_deepest = 0;
};

} // namespace

const YamlNode *YamlNode::child(const YamlStep &step) const
{
    if (step.isIndex())
        return value.isList() && step.index < std::ssize(children) ? &children[size_t(step.index)] : nullptr;
    const auto found =
        std::ranges::find_if(children, [&](const YamlNode &node) { return !node.merges && node.key == step.key; });
    return value.isMap() && found != children.end() ? &*found : nullptr;
}

const YamlNode *YamlNode::find(const YamlPath &path) const
{
    const YamlNode *node = this;
    for (const YamlStep &step : path)
        node = node ? node->child(step) : nullptr;
    return node;
}

YamlTree parseYaml(const QString &text, YamlForm form)
{
    YamlTree tree{.source = YamlSource(text), .end = text.size()};
    tree.begin = tree.source.start();
    if ((form == YamlForm::FrontMatter && !findFrontMatter(tree)) || !TreeBuilder(tree).readStream())
        tree.root = {};
    return tree;
}

} // namespace cadre
