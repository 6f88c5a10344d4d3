#include "company/yaml/document.h"
#include "random_yaml.h"
#include "support/testing.h"

#include <QJsonDocument>
#include <QStringConverter>

using namespace cadre;
using namespace cadre::testing;

namespace {

struct YamlEdit {
    enum Kind { Set, Add, Remove, Move } kind = Set;
    YamlPath path;
    QJsonValue value;
    qsizetype to = 0;

    YamlPath parent() const { return path.first(path.size() - 1); }

    Result<> applyTo(YamlDocument &document) const
    {
        if (kind == Remove)
            return document.remove(path);
        if (kind == Move)
            return document.move(parent(), path.last().index, to);
        if (kind == Add && path.last().isIndex())
            return document.insert(parent(), path.last().index, YamlValue::ofJson(value));
        return document.set(path, YamlValue::ofJson(value));
    }

    // The same change, made to plain JSON.
    QJsonValue appliedTo(const QJsonValue &json, qsizetype depth = 0) const
    {
        const YamlStep &step = path[depth];
        const bool last = depth == path.size() - 1;
        if (!step.isIndex()) {
            QJsonObject map = json.toObject();
            if (last && kind == Remove)
                map.remove(step.key);
            else
                map.insert(step.key, last ? value : appliedTo(map.value(step.key), depth + 1));
            return map;
        }
        QJsonArray list = json.toArray();
        if (!last || kind == Set)
            list.replace(step.index, last ? value : appliedTo(list.at(step.index), depth + 1));
        else if (kind == Add)
            list.insert(step.index, value);
        else if (const QJsonValue taken = list.takeAt(step.index); kind == Move)
            list.insert(to, taken);
        return list;
    }
};

YamlPath randomPath(RandomYaml &random, const YamlValue &root)
{
    YamlPath path;
    for (const YamlValue *value = &root; !value->items.isEmpty() && (path.isEmpty() || !random.oneIn(4));) {
        const int index = random.below(value->items.size());
        path.append(value->isMap() ? YamlStep(value->keys[index]) : YamlStep(index));
        value = &value->items[index];
    }
    return path;
}

YamlEdit randomEdit(RandomYaml &random, const YamlValue &root, const YamlPath &path)
{
    YamlEdit edit{YamlEdit::Kind(random.below(4)), path, random.newValue()};
    const YamlValue &parent = root.at(edit.parent());
    if (edit.kind == YamlEdit::Move && parent.isMap())
        edit.kind = YamlEdit::Set;
    if (edit.kind == YamlEdit::Add) {
        edit.path.last() = parent.isMap() ? YamlStep("new" + QString::number(random.below(1 << 30)))
                                          : YamlStep(random.below(parent.items.size() + 1));
    }
    edit.to = random.below(parent.items.size());
    return edit;
}

bool isSubsequence(const auto &part, const auto &whole)
{
    auto next = part.begin();
    for (const auto &item : whole) {
        if (next != part.end() && *next == item)
            ++next;
    }
    return next == part.end();
}

// A flow list's commas come and go with its items.
QStringList filledLines(QString text)
{
    static const QRegularExpression lineEnds("[\r\n]+");
    return text.remove(u',').split(lineEnds, Qt::SkipEmptyParts);
}

QStringList commentsIn(const QString &text)
{
    static const QRegularExpression comment(R"(# note \d+ )");
    QStringList comments;
    for (const QRegularExpressionMatch &match : comment.globalMatch(text))
        comments.append(match.captured());
    return comments;
}

QString sorted(QString text)
{
    std::ranges::sort(text, {}, [](QChar sign) { return sign.unicode(); });
    return text;
}

// A block of text that comes to stand last needs the line end that the file may have lacked.
QString lessGainedLineEnd(const QString &before, const QString &after)
{
    return before.back().isSpace() || !after.back().isSpace()
               ? after
               : after.left(YamlSource(after).previousLineEnd(after.size()));
}

// Empty where the edit kept to its own bytes.
QString strayChange(const RandomYaml &source, const RandomYaml::Place &place, const YamlEdit &edit,
                    const QString &after)
{
    const YamlSource before(source.text);
    const QString above = source.text.left(before.lineStart(place.entry));
    const QString below = source.text.mid(before.lineEnd(place.end));
    const bool takesAway = edit.kind == YamlEdit::Set || edit.kind == YamlEdit::Remove;
    QStringList comments = commentsIn(takesAway ? above + below : source.text);
    if (!std::ranges::all_of(comments, [&](const QString &comment) { return after.contains(comment); }))
        return "a comment is lost";
    if (source.text.contains(u"\r\n") ? after.count(u'\n') != after.count(u"\r\n"_s)
                                      : after.contains(u'\r') && after.contains(u'\n'))
        return "line ends are mixed";
    if (source.usesAnchors())
        return {};
    if (edit.kind == YamlEdit::Move)
        return sorted(lessGainedLineEnd(source.text, after)) == sorted(source.text) ? "" : "bytes came or went";
    if (edit.kind == YamlEdit::Add)
        return isSubsequence(source.text, after) ? "" : "bytes went";
    if (edit.kind == YamlEdit::Remove) {
        // Where the last entry goes, its parent's line gains [] or {}.
        QStringList kept = filledLines(above + u'\n' + below);
        const auto withoutEmpties = [](QString line) { return line.remove(u" []"_s).remove(u" {}"_s); };
        std::ranges::transform(kept, kept.begin(), withoutEmpties);
        QStringList lines = filledLines(withoutEmpties(after));
        // The entry after the first of a list item moves up to the dash.
        for (QStringList *list : {&kept, &lines})
            list->replaceInStrings(QRegularExpression("^[- ]+"), {}).removeAll(QString());
        return isSubsequence(kept, lines) ? "" : "another line changed";
    }
    const bool staysOnLine = place.oneLineScalar && !edit.value.isArray() && !edit.value.isObject()
                             && !edit.value.toString().contains(u'\n');
    const QString head = source.text.left(staysOnLine ? place.value : place.entry);
    const QString tail = staysOnLine ? source.text.mid(place.end) : below;
    return after.startsWith(head) && after.mid(head.size()).endsWith(tail) ? "" : "bytes outside the value changed";
}

QByteArray failureReport(quint32 seed, const YamlEdit &edit, const QString &why, const YamlDocument &before,
                         const YamlDocument &after)
{
    QJsonArray path;
    for (const YamlStep &step : edit.path)
        path.append(step.isIndex() ? QJsonValue(step.index) : QJsonValue(step.key));
    const QJsonArray facts{qint64(seed), why, edit.kind, path, edit.value, edit.to};
    return QJsonDocument(facts).toJson(QJsonDocument::Compact) + "\n"
           + withUnixLineEnds(before.text() + "\n=====\n" + after.text()).toUtf8();
}

YamlValue valueOf(const QByteArray &yaml)
{
    return YamlDocument(yaml).root();
}

} // namespace

class YamlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRandomEditAltersOnlyItsOwnBytes()
    {
        for (quint32 seed = 0; seed < documents(); ++seed) {
            RandomYaml source(seed);
            const YamlDocument original(source.text.toUtf8());
            QVERIFY2(original.root().json() == source.meaning, failureReport(seed, {}, "misread", original, original));
            for (int count = 0; count < 8; ++count) {
                const RandomYaml::Place place = source.pick(source.places);
                const YamlEdit edit = randomEdit(source, original.root(), place.path);
                YamlDocument document = original;
                QString fault = errorOf(edit.applyTo(document));
                if (fault.isEmpty() && YamlDocument(document.bytes()).root().json() != edit.appliedTo(source.meaning))
                    fault = "wrong tree";
                if (fault.isEmpty())
                    fault = strayChange(source, place, edit, document.text());
                if (fault.isEmpty() && !source.usesAnchors())
                    fault = undoFault(edit, original, document);
                QVERIFY2(fault.isEmpty(), failureReport(seed, edit, fault, original, document));
            }
        }
    }

    void aChainOfEditsGivesTheTreeAndUndoesToTheOriginal()
    {
        for (quint32 seed = 1'000'000; seed < 1'000'000 + documents() / 5; ++seed) {
            RandomYaml source(seed);
            QList<YamlDocument> steps{YamlDocument(source.text.toUtf8())};
            QJsonValue meant = source.meaning;
            while (steps.size() < 20 && steps.last().root().items.size() > 1) {
                YamlDocument document = steps.last();
                const YamlEdit edit = randomEdit(source, document.root(), randomPath(source, document.root()));
                const QString error = errorOf(edit.applyTo(document));
                meant = edit.appliedTo(meant);
                QVERIFY2(YamlDocument(document.bytes()).root().json() == meant,
                         failureReport(seed, edit, error, steps.last(), document));
                steps.append(document);
            }
            QCOMPARE(steps.first().bytes(), source.text.toUtf8());
            YamlDocument restored = steps.last();
            QVERIFY2(restored.set({}, steps.first().root()),
                     failureReport(seed, {}, "way back", steps.last(), steps.first()));
            QCOMPARE(restored.root().json(), source.meaning);
        }
    }

    // Damage yields forms that nobody thought of. An edit may refuse one, but must not get it wrong.
    void anEditOfADamagedFileIsRightOrRefused()
    {
        for (quint32 seed = 2'000'000; seed < 2'000'000 + documents() * 2; ++seed) {
            RandomYaml source(seed);
            for (int left = 1 + source.below(3); left > 0; --left) {
                const QString damage =
                    source.pick<QString>({"", "", "? ", ": ", ",", "- ", "\n", "\t", " #", "!!str ", "&n3 ", "[a: 1]",
                                          "{a, b}", "|+", "\n...\n", u"\u2028"_s, u"\ufeff"_s});
                const RandomYaml::Place place = source.pick(source.places);
                source.text.replace(source.pick<qsizetype>({place.entry, place.value, place.end}), source.below(3),
                                    damage);
            }
            const YamlDocument original(source.text.toUtf8());
            QVERIFY(!original.problem() || original.problem()->line > 0);
            for (int count = 0; count < 4 && !original.root().items.isEmpty(); ++count) {
                const YamlEdit edit = randomEdit(source, original.root(), randomPath(source, original.root()));
                YamlDocument document = original;
                const bool right = edit.applyTo(document) ? YamlDocument(document.bytes()).root().json()
                                                                == edit.appliedTo(original.root().json())
                                                          : document.bytes() == original.bytes();
                QVERIFY2(right, failureReport(seed, edit, "wrong", original, document));
            }
        }
    }

    void settingGivesTheseBytes_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value"); // empty: remove
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *key, const char *value,
                            const char *after) { QTest::newRow(name) << before << key << value << after; };
        row("empty file", "", "a.b", "1", "a:\n  b: 1\n");
        row("only a comment", "# hi", "a", "x", "# hi\na: x\n");
        row("quotes stay", "a: 'x'  # c\n", "a", "it's", "a: 'it''s'  # c\n");
        row("text stays text", "a: x\n", "a", "'no'", "a: \"no\"\n");
        row("same meaning", "a: 1.0\nb: [ 'x',y ]\n", "b", "[x, y]", "a: 1.0\nb: [ 'x',y ]\n");
        row("empty value", "a:   # c\nb: 1\n", "a", "x", "a: x   # c\nb: 1\n");
        row("file's indentation", "a:\n    b: 1\n", "c.d", "x", "a:\n    b: 1\nc:\n    d: x\n");
        row("list items that stay", "a:\n- p # 1\n- q # 2\n- r # 3\n", "a", "[s, r, p]", "a:\n- s\n- r # 3\n- p # 1\n");
        row("comment in an empty list", "a: [\n  # p,\n]\n", "a", "[q]", "a: [q\n  # p,\n]\n");
        row("last item", "a: # c\n  - p\nb: 1\n", "a", "[]", "a: [] # c\nb: 1\n");
        row("first agent", "agents: [] # none\n", "agents", "[{id: a, role: b}]",
            "agents: # none\n  - id: a\n    role: b\n");
        row("string to list", "a: 'p'\n", "a", "[p, q]", "a: ['p', 'q']\n");
        row("prompt", "a: | # c\n    one\n\nb: 1\n", "a", "\"one\\ntwo\\n\"", "a: | # c\n    one\n    two\n\nb: 1\n");
        row("kept line ends", "a: |+\n  one\n\nb: 1\n", "a", "two", "a: |-\n  two\nb: 1\n");
        row("comment below new text", "a: x\n    # c\n", "a", "\"p\\nq\"", "a: |-\n     p\n     q\n    # c\n");
        row("tag", "a: !!str 1\n", "a", "two", "a: !!str two\n");
        row("through an alias", "a: &s {r: 1}\nb: *s\n", "b.r", "2", "a: &s {r: 1}\nb:\n  r: 2\n");
        row("under an anchor", "a: &s x\nb: *s\n", "a", "z", "a: &s z\nb: x\n");
        row("anchor moves on", "a: &s x\nb: *s\nc: *s\n", "a", "z", "a: z\nb: &s x\nc: *s\n");
        row("anchor's owner goes", "a: &s x\nb: *s\nc: *s\n", "a", "", "b: &s x\nc: *s\n");
        row("over a merge", "a: &s {p: 1}\nb:\n  <<: *s\n", "b.p", "2", "a: &s {p: 1}\nb:\n  <<: *s\n  p: 2\n");
        row("out of a merge", "a: &s {p: 1, q: 2}\nb:\n  <<: *s\n", "b.p", "", "a: &s {p: 1, q: 2}\nb:\n  q: 2\n");
        row("JSON", "{\n  \"a\": \"x\"\n}\n", "a", "z", "{\n  \"a\": \"z\"\n}\n");
        row("template variable", "a: {{project}}\nb: 1\n", "b", "2", "a: {{project}}\nb: 2\n");
    }

    void settingGivesTheseBytes()
    {
        QFETCH(QString, before);
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, after);
        YamlDocument document(before.toUtf8());
        QCOMPARE(errorOf(document.set(dottedPath(key), value.isEmpty() ? YamlValue() : valueOf(value.toUtf8()))),
                 QString());
        QCOMPARE(document.text(), after);
    }

    void halfOfAnEmojiIsRefused()
    {
        const QByteArray text = R"({"a": null, "b": {"c": "é", "d": [1]}})";
        YamlDocument document(text);
        QVERIFY(!document.set({"a", QString(QChar(0xd83d))}, YamlValue::ofText("x")));
        QCOMPARE(document.bytes(), text);
    }

    void unicodesOtherLineEndsDoNotStopAnEdit()
    {
        for (const QByteArray lineEnd : {"\u0085", "\u2028", "\u2029"}) {
            const QByteArray kept = "- |+\n  text\n\n" + lineEnd + "\n";
            YamlDocument document(kept + "- >-\n  folded\n# key\n- b" + lineEnd + "- c\n");
            QCOMPARE(errorOf(document.remove({1})), QString());
            QCOMPARE(errorOf(document.set({1}, YamlValue::ofText("two\nlines"))), QString());
            QCOMPARE(document.bytes(), kept + "# key\n- |-\n  two\n  lines" + lineEnd + "- c\n");
        }
    }

    void aRootThatIsOnlyATagIsReplaced()
    {
        YamlDocument document("# hi\n!!str");
        QCOMPARE(errorOf(document.set({}, YamlValue::ofPlain("1"))), QString());
        QCOMPARE(document.text(), "# hi\n1");
    }

    void anItemMovesWithItsComments()
    {
        YamlDocument document("# list\n\n# about a\n- a: 1\n  # b: 2\n\n- c # on c\n");
        must(document.move({}, 0, 1));
        QCOMPARE(document.bytes(), "# list\n\n- c # on c\n\n# about a\n- a: 1\n  # b: 2\n");
    }

    void anEditThatFailsChangesNothing()
    {
        for (const QByteArray bytes : {"a: [1\n", "a: 1\n", "a: [1]\n"}) {
            YamlDocument document(bytes);
            QVERIFY(!document.set({"a", "b"}, valueOf("x")));
            QVERIFY(!document.move({"a"}, 0, 1));
            QVERIFY(!document.set({"c"}, YamlValue::ofText(QString(maxYamlBytes, u'x'))));
            QCOMPARE(document.bytes(), bytes);
        }
    }

    void utf16StaysUtf16()
    {
        const auto encoded = [](const QString &text) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(text);
        };
        YamlDocument document(encoded("a: é\r\n"));
        must(document.set({"b"}, valueOf("x")));
        QCOMPARE(document.bytes(), encoded("a: é\r\nb: x\r\n"));
    }

    void frontMatterAndBodyAreEditedApart()
    {
        YamlDocument document("\xef\xbb\xbf---\r\nname: A # c\r\n---\r\nOne\r\n\r\n---\r\n", YamlForm::FrontMatter);
        QCOMPARE(document.body(), "One\n\n---\n");
        must(document.set({"tools"}, valueOf("[fs]")));
        must(document.setBody("Two\n"));
        QCOMPARE(document.bytes(), "\xef\xbb\xbf---\r\nname: A # c\r\ntools: [fs]\r\n---\r\nTwo\r\n");

        YamlDocument bare("Prompt\n", YamlForm::FrontMatter);
        YamlDocument ruled = bare;
        must(bare.set({"name"}, valueOf("A")));
        QCOMPARE(bare.bytes(), "---\nname: A\n---\nPrompt\n");
        must(ruled.setBody("---\nname: B\n---\n"));
        QVERIFY(ruled.root().items.isEmpty());
    }

private:
    static quint32 documents()
    {
        return qEnvironmentVariableIsSet("CADRE_YAML_DOCUMENTS") ? qEnvironmentVariableIntValue("CADRE_YAML_DOCUMENTS")
                                                                 : 600;
    }

    // The opposite edit gives the original bytes back, where the first one destroyed none.
    static QString undoFault(const YamlEdit &edit, const YamlDocument &original, YamlDocument document)
    {
        if (edit.kind == YamlEdit::Add)
            must(document.remove(edit.path));
        else if (edit.kind == YamlEdit::Move)
            must(document.move(edit.parent(), edit.to, edit.path.last().index));
        else
            return {};
        return lessGainedLineEnd(original.text(), document.text()) == original.text() ? "" : "not undone";
    }
};

QTEST_GUILESS_MAIN(YamlTest)
#include "yaml_test.moc"
