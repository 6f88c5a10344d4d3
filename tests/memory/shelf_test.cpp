#include "memory/memory_file.h"
#include "memory/proposals.h"
#include "memory/shelf.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <thread>

namespace cadre::testing {

class ShelfTest : public QObject
{
    Q_OBJECT

    struct Desk : Scratch {
        explicit Desk(const QByteArray &yaml = {})
        {
            if (!yaml.isEmpty())
                save(yaml);
        }
        void save(const QByteArray &yaml) const { write(file, yaml); }
        QByteArray yaml() const { return read(file); }
        Memory add(const QString &content) const { return must(shelf.add({.content = content})); }
        QStringList contents() const { return contentsOf(must(shelf.list())); }

        QString file = "context/memory/max/memory.yaml";
        Shelf shelf{CompanyPaths(path()), Owner::agent("max")};
    };

    static QStringList contentsOf(const QList<Memory> &memories)
    {
        QStringList contents;
        for (const Memory &memory : memories)
            contents << memory.content;
        return contents;
    }

    static constexpr auto bothShapes = R"(# Kept by hand
bio: Looks after the importer.
facts: {build: ["Presets are in git"]}
decisions: [{date: "2026-03-02", decision: Stream it, reason: Too large, task: T-7}]
patterns:
  - Format first  # always
  - Test second
mistakes: [{date: "2026-03-03", what: Assumed UTF-8, fix: Check the BOM}]
memories:
  - id: mem-1  # the first
    type: decision
    content: "Use jose"
    confidence: 0.9
    mine: kept
  - content: No id
)";

private Q_SLOTS:
    void aWriteTellsTheIndexWhatReadingWould()
    {
        const Desk desk(bothShapes);
        std::pair<QList<Memory>, QString> told;
        const MemoryFile file(desk.shelf.file(), desk.shelf.sideFile({}),
                              [&](const QList<Memory> &memories, const QString &stamp) { told = {memories, stamp}; });
        must(file.update([](const QList<Memory> &known) {
            return QList<MemoryChange>{{known.first(), {}}, {{}, Memory{.id = "m-new", .content = " Lint last "}}};
        }));
        QVERIFY(told == std::pair(must(file.read()), file.stamp()));
    }

    void bothShapesAreRead_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::newRow("plain") << QByteArray(bothShapes);
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF" + QByteArray(bothShapes).replace("\n", "\r\n"));
        QTest::newRow("no last line end") << QByteArray(bothShapes).chopped(1);
    }

    void bothShapesAreRead()
    {
        QFETCH(QByteArray, yaml);
        const Desk desk(yaml);
        QCOMPARE(desk.contents(), (QStringList{"Assumed UTF-8 (fix: Check the BOM)", "Stream it (why: Too large)",
                                               "No id", "Use jose", "Test second", "Format first",
                                               "build: Presets are in git", "Looks after the importer."}));
        QCOMPARE(must(desk.shelf.find("mem-1")).confidence, Confidence::High);
        QCOMPARE(must(desk.shelf.list()).at(1).sourceTask, "T-7");
        QCOMPARE(desk.yaml(), yaml);
        const Memory added = desk.add("yes: \"no\"\n# 日本");
        QVERIFY(desk.yaml().startsWith(yaml));
        QCOMPARE(must(desk.shelf.find(added.id)), added);
    }

    void whatAPersonTypesIsUnderstood()
    {
        const Desk desk("patterns:\n  - Tests: run them first\n  -\n"
                        "memories:\n  - Port: 8080\n  - {id: a, content: Be brief, pinned: Yes, discarded: off}\n");
        QCOMPARE(desk.contents(), (QStringList{"Be brief", "Port: 8080", "Tests: run them first"}));
        QVERIFY(must(desk.shelf.find("a")).pinned && !must(desk.shelf.find("a")).discarded);
        const Memory port = must(desk.shelf.list()).at(1);
        Memory pinned = port;
        pinned.pinned = true;
        must(desk.shelf.edit(port, pinned));
        QCOMPARE(must(desk.shelf.find(port.id)), pinned);
        QCOMPARE(desk.yaml().count("8080"), 1);
    }

    void whatCannotBeReadIsNamedByItsLine_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no text") << QByteArray("memories:\n  - {type: fact, text: Hello}\n") << "`content: TEXT`";
        QTest::newRow("no decision") << QByteArray("decisions:\n  - {what: A, reason: B}\n") << "`decision: TEXT`";
        QTest::newRow("a nested list") << QByteArray("patterns:\n  - [a, b]\n") << "has no text";
        QTest::newRow("no dashes") << QByteArray("mistakes:\n  what: A\n") << "not a list";
        QTest::newRow("a mistyped key") << QByteArray("memory:\n  - content: A\n") << "`memories:`";
        QTest::newRow("two projects") << QByteArray("memories:\n  - {content: A, project: [a, b]}\n") << "one project";
        QTest::newRow("a switch") << QByteArray("memories:\n  - {content: A, pinned: ture}\n") << "true or false";
    }

    void whatCannotBeReadIsNamedByItsLine()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, cause);
        const Desk desk(yaml);
        VERIFY_CONTAINS(errorOf(desk.shelf.list()), "memory.yaml:2:");
        VERIFY_CONTAINS(desk.shelf.add({.content = "More"}).error().text(), cause);
        QCOMPARE(desk.yaml(), yaml);
    }

    void everyEntryCanBeEditedDeletedAndRestored()
    {
        const Desk desk(bothShapes);
        for (const Memory &memory : must(desk.shelf.list())) {
            Memory changed = memory;
            changed.content += "!";
            changed.pinned = true;
            must(desk.shelf.edit(memory, changed));
            QCOMPARE(must(desk.shelf.find(memory.id)), changed);
        }
        for (const char *kept : {"# Kept by hand", "mem-1  # the first", "confidence: 0.9", "mine: kept"})
            VERIFY_CONTAINS(desk.yaml(), kept);
        for (const Memory &memory : must(desk.shelf.list())) {
            QCOMPARE(must(desk.shelf.remove(memory.id)), memory);
            QCOMPARE(desk.contents().size(), 7);
            must(desk.shelf.restore(memory));
            QCOMPARE(must(desk.shelf.find(memory.id)), memory);
        }
    }

    void duplicatesMergeAndNewerFactsReplace()
    {
        const Desk desk;
        const Memory first = must(desk.shelf.add({.content = "The port is 8080.", .project = "shop"}));
        const Memory again =
            must(desk.shelf.add({.content = " port is `8080`", .confidence = Confidence::High, .project = "shop"}));
        QCOMPARE(again.id, first.id);
        QCOMPARE(again.confidence, Confidence::High);
        must(desk.shelf.add({.content = "The port is 8080.", .project = "blog"}));
        for (const char *other : {"The port is not 8080.", "Needs x > 3", "Needs x < 3"})
            desk.add(other);
        QCOMPARE(desk.contents().size(), 5);

        const Memory newer = must(desk.shelf.add({.content = "The port is 9090.", .pinned = true}, first.id));
        QCOMPARE(desk.shelf.find(first.id).error().kind, ErrorKind::NotFound);
        VERIFY_CONTAINS(errorOf(desk.shelf.add({.content = "The port is 1."}, newer.id)), "pinned");
        VERIFY_CONTAINS(errorOf(desk.shelf.add({.content = " "})), "empty");
        VERIFY_CONTAINS(errorOf(desk.shelf.add({.content = QString(longestMemory + 1, u'x')})), "at most");
        QCOMPARE(desk.contents().size(), 5);
    }

    void aDeletionByHandHoldsAndAStaleSaveUndoesNothing()
    {
        const Desk desk;
        const Memory doomed = desk.add("Doomed");
        const QByteArray opened = desk.yaml();
        desk.add("Later");
        must(desk.shelf.remove(doomed.id));
        desk.save("# Mine\n" + opened);
        QCOMPARE(desk.contents(), QStringList{"Later"});
        QVERIFY(desk.yaml().startsWith("# Mine\n"));
        QCOMPARE(desk.shell({}, "grep -rl Doomed . || :"), "");

        desk.save(desk.yaml().left(desk.yaml().indexOf("memories:")));
        QCOMPARE(desk.contents(), QStringList());
        desk.add("Again");
        QFile::remove(desk.shelf.file());
        QCOMPARE(desk.contents(), QStringList());
    }

    void writersAndAnEditorLoseNothing()
    {
        const Desk desk("patterns:\n");
        QByteArray buffer = desk.yaml();
        {
            std::vector<std::jthread> writers;
            writers.reserve(8);
            for (int writer = 0; writer < 8; ++writer) {
                writers.emplace_back([&, writer] {
                    for (int note = 0; note < 3; ++note)
                        desk.add(u"Note %1.%2"_s.arg(writer).arg(note));
                });
            }
            for (int line = 0; line < 10; ++line) {
                desk.save(buffer += "  - Line " + QByteArray::number(line) + '\n');
                QTest::qSleep(10);
            }
        }
        QCOMPARE(desk.contents().filter(u"Note "_s).size(), 8 * 3);
        // An editor takes no lock, so its last save may have come between a writer's last look and its renaming.
        desk.save(buffer);
        QCOMPARE(desk.contents().size(), 8 * 3 + 10);
    }

    void aSaveDuringAWriteIsKept()
    {
        const Desk desk("patterns:\n  - First\n");
        const MemoryFile file(desk.shelf.file(), desk.shelf.sideFile({}));
        int tries = 0;
        must(file.update([&](const QList<Memory> &) {
            if (++tries == 1)
                desk.save("patterns:\n  - First\n  - Typed\n");
            return QList<MemoryChange>{{{}, Memory{.id = "m-new", .content = "Written"}}};
        }));
        QStringList contents = desk.contents();
        contents.sort();
        QCOMPARE(contents, (QStringList{"First", "Typed", "Written"}));
    }

    void searchFinds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("found");
        QTest::newRow("a word of an identifier") << "retries" << 0;
        QTest::newRow("an identifier in another style") << "max_retry_count" << 0;
        QTest::newRow("a path") << "src/billing/tax_rate.py" << 1;
        QTest::newRow("Chinese") << "连接池" << 2;
        QTest::newRow("Japanese") << "テストの方法" << 3;
        QTest::newRow("Korean") << "배포" << 4;
        QTest::newRow("accents") << "CAFE" << 5;
        QTest::newRow("query syntax") << "\"café\" NEAR( * col: -x" << 5;
        QTest::newRow("no words") << "\" * the" << -1;
    }

    void searchFinds()
    {
        QFETCH(QString, text);
        QFETCH(int, found);
        const QStringList contents{"maxRetryCount is 3",          "Rates are in src/billing/tax_rate.py",
                                   "数据库连接池最多十个",        "単体テストはDockerが必要",
                                   "배포는 금요일에 하지 않는다", "The café is in src"};
        const Desk desk("patterns: [" + contents.join(", ").toUtf8() + "]");
        QCOMPARE(contentsOf(must(desk.shelf.search(text))).value(0), contents.value(found));
    }

    void theIndexFollowsTheFileAndMendsItself()
    {
        const Desk desk("patterns: [apples]");
        QCOMPARE(must(desk.shelf.search("apple")).size(), 1);
        desk.save("patterns: [grapes]");
        QCOMPARE(must(desk.shelf.search("apple")).size(), 0);
        desk.shell({}, "echo damaged > " + desk.shelf.sideFile(".sqlite"));
        QCOMPARE(must(desk.shelf.search("grape")).size(), 1);
    }

    void standingWishesAreToldFromRemarks()
    {
        QCOMPARE(standingWishesIn("Wrong. Never log keys, e.g. tokens.\nI prefer tabs. This always fails. Never mind. "
                                  "Should we avoid it? 以后用英文注释。"),
                 (QStringList{"Never log keys, e.g. tokens.", "I prefer tabs.", "以后用英文注释。"}));
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::ShelfTest)
#include "shelf_test.moc"
