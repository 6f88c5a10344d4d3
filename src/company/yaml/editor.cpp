#include "company/yaml/editor.h"

#include "company/yaml/splicer.h"

#include <QSet>

namespace cadre {

namespace {

constexpr qsizetype maxEditPasses = 5000;

struct Bulk {
    qsizetype values = 0;
    qsizetype letters = 0;

    void add(const YamlValue &value)
    {
        ++values;
        letters += 1 + value.text.size();
        for (const QString &key : value.keys)
            letters += key.size();
        for (const YamlValue &item : value.items)
            add(item);
    }
};

// One pass. A collection that gains, loses or reorders entries is left alone otherwise, so splices never overlap.
class EditPass
{
public:
    explicit EditPass(const YamlTree &tree) : m_tree(tree), m_splicer(tree) {}

    QString run(const YamlValue &meant)
    {
        align(nullptr, m_tree.root, meant);
        // Aliases come last: what their anchors become may be just what they need.
        if (m_splicer.isEmpty() && !m_aliases.isEmpty())
            alignAliases();
        return m_splicer.result();
    }

private:
    struct StaleAlias {
        const YamlNode *parent;
        const YamlNode *node;
        YamlValue meant;
    };

    // Without that entry, the key is null.
    static bool isLoneEntryUnderAKey(const YamlNode *parent, const YamlNode &node)
    {
        return parent && parent->value.isMap() && node.value.isMap() && node.style == YamlNode::Style::Block
               && node.children.size() == 1 && node.begin == node.propertiesEnd;
    }

    void align(const YamlNode *parent, const YamlNode &node, const YamlValue &meant)
    {
        if (!node.dangles && node.value == meant)
            return;
        if (node.style == YamlNode::Style::Alias)
            m_aliases.append({parent, &node, meant});
        else if (meant.kind == YamlValue::Kind::Null && meant.text.isEmpty() && isLoneEntryUnderAKey(parent, node))
            m_splicer.remove(node, 0);
        else if (node.value.kind != meant.kind || !hasSplicableEntries(node)
                 || (meant.items.isEmpty() && node.children.size() == 1 && node.style == YamlNode::Style::Block))
            m_splicer.replace(parent, node, meant);
        else if (meant.isMap())
            alignMap(node, meant);
        else
            alignList(node, meant.items);
    }

    void alignMap(const YamlNode &map, const YamlValue &meant)
    {
        QHash<QString, const YamlValue *> wanted;
        for (qsizetype index = 0; index < meant.keys.size(); ++index)
            wanted.insert(meant.keys[index], &meant.items[index]);
        QSet<QString> own;
        bool dropsMerge = false;
        for (const YamlNode &child : map.children) {
            if (child.merges)
                dropsMerge |= child.dangles;
            else
                own.insert(child.key);
        }
        // YAML cannot take back a merged key, so the others are written out and the merge goes.
        for (const QString &key : map.value.keys)
            dropsMerge |= !own.contains(key) && !wanted.contains(key);
        YamlValue added = YamlValue::ofMap();
        for (const QString &key : meant.keys) {
            if (!own.contains(key) && (dropsMerge || map.value[key] != *wanted.value(key)))
                added.put(key, *wanted.value(key));
        }
        if (!added.items.isEmpty())
            return m_splicer.insert(map, std::ssize(map.children), added);
        const auto unwanted = std::ranges::find_if(map.children, [&](const YamlNode &child) {
            return child.merges ? dropsMerge : !wanted.contains(child.key);
        });
        if (unwanted != map.children.end())
            return m_splicer.remove(map, unwanted - map.children.begin());
        for (const YamlNode &child : map.children) {
            if (!child.merges)
                align(&map, child, *wanted.value(child.key));
        }
    }

    void alignList(const YamlNode &list, const QList<YamlValue> &meant)
    {
        const QList<YamlValue> &items = list.value.items;
        const qsizetype first = std::ranges::mismatch(items, meant, sameItem).in1 - items.begin();
        QList<YamlValue> old = items.mid(first);
        QList<YamlValue> wanted = meant.mid(first);
        while (!old.isEmpty() && !wanted.isEmpty() && sameItem(old.last(), wanted.last())) {
            old.removeLast();
            wanted.removeLast();
        }
        const auto indexIn = [](const QList<YamlValue> &values, const YamlValue &value) {
            const auto found =
                std::ranges::find_if(values, [&](const YamlValue &other) { return sameItem(other, value); });
            return found == values.end() ? -1 : found - values.begin();
        };
        const qsizetype source = wanted.isEmpty() ? -1 : indexIn(old, wanted.first());
        const bool firstStays = !old.isEmpty() && indexIn(wanted, old.first()) >= 0;
        if (old.size() == wanted.size() && (list.hasAlias || (source < 0 && !firstStays))) {
            for (qsizetype index = 0; index < meant.size(); ++index)
                align(&list, *list.child(index), meant[index]);
        } else if (old.isEmpty()) {
            m_splicer.insert(list, first, YamlValue::ofList(wanted));
        } else if (firstStays && source >= 0) {
            m_splicer.move(list, first + source, first);
        } else if (firstStays) {
            m_splicer.insert(list, first, YamlValue::ofList({wanted.first()}));
        } else if (source >= 0 || old.size() > wanted.size()) {
            m_splicer.remove(list, first);
        } else {
            m_splicer.insert(list, first + 1, YamlValue::ofList({wanted.at(1)}));
        }
    }

    // Where several aliases must keep what their anchor used to be, the anchor moves to the first of them.
    void alignAliases()
    {
        const StaleAlias first = m_aliases.first();
        m_aliases.removeIf([&](const StaleAlias &alias) { return alias.node->anchor != first.node->anchor; });
        const bool shared = m_aliases.size() > 1 && std::ranges::all_of(m_aliases, [&](const StaleAlias &alias) {
                                return alias.meant == first.meant;
                            });
        if (shared && first.node->dangles)
            return m_splicer.replace(first.parent, *first.node, first.meant, first.node->anchor);
        QList<const YamlNode *> users;
        collect(m_tree.root, first.node->anchor, users);
        if (shared && users.size() == m_aliases.size() + 1 && users.first()->style != YamlNode::Style::Alias)
            return m_splicer.removeAnchor(*users.first());
        for (const StaleAlias &alias : std::as_const(m_aliases))
            m_splicer.replace(alias.parent, *alias.node, alias.meant);
    }

    static void collect(const YamlNode &node, const QString &anchor, QList<const YamlNode *> &users)
    {
        if (node.anchor == anchor)
            users.append(&node);
        for (const YamlNode &child : node.children)
            collect(child, anchor, users);
    }

    const YamlTree &m_tree;
    YamlSplicer m_splicer;
    QList<StaleAlias> m_aliases;
};

} // namespace

bool hasSplicableEntries(const YamlNode &node)
{
    // The pair in [a: 1] has no braces to put another between.
    return !node.children.empty() && (node.style == YamlNode::Style::Block || node.children.back().end < node.end);
}

std::shared_ptr<const YamlTree> editYaml(std::shared_ptr<const YamlTree> tree, YamlForm form, const YamlValue &meant,
                                         const FirstStep &firstStep)
{
    if (firstStep) {
        YamlSplicer splicer(*tree);
        firstStep(splicer);
        tree = std::make_shared<YamlTree>(parseYaml(splicer.result(), form));
    }
    // An edit that does not converge is refused. One that does needs a few passes for each value.
    Bulk bulk;
    bulk.add(meant);
    constexpr qsizetype mostPerLetter = 256; // with its escape, or the indentation of a line of its own
    const qsizetype longest = (2 * tree->source.size()) + (mostPerLetter * bulk.letters);
    bulk.add(tree->root.value);
    const qsizetype mostPasses = std::min(maxEditPasses, 20 + (4 * bulk.values));
    QSet<size_t> seen;
    while (tree->problem || tree->root.value != meant) {
        const size_t state = qHash(tree->source.text());
        if ((tree->problem && !tree->root.dangles) || seen.contains(state) || seen.size() > mostPasses
            || tree->source.text().size() > longest)
            return nullptr;
        seen.insert(state);
        tree = std::make_shared<YamlTree>(parseYaml(EditPass(*tree).run(meant), form));
    }
    return tree;
}

} // namespace cadre
