#include "company/company_folder.h"
#include "desktop/graph/graph_canvas.h"
#include "desktop/inspector/usage_tab.h"
#include "desktop/window_desk.h"
#include "memory/shelf.h"
#include "support/mock_model.h"
#include "support/team_fixture.h"
#include "system/files.h"

#include <QJsonDocument>
#include <QScrollBar>

using namespace cadre;
using namespace cadre::testing;

namespace {

QStringList rowsOf(const QWidget *root, const QString &list, int role = Qt::DisplayRole)
{
    QStringList rows;
    const auto *view = visible<QAbstractItemView>(root, list);
    for (int row = 0; view && row < view->model()->rowCount(); ++row)
        rows << view->model()->index(row, 0).data(role).toString();
    return rows;
}

QString listed(const QWidget *root, const QString &list = "memories")
{
    return rowsOf(root, list).join('|');
}

QString marks(const QWidget *root)
{
    return rowsOf(root, "memories", Qt::AccessibleDescriptionRole).join('|');
}

void clickRow(const QWidget *root, const QString &list, const QString &part)
{
    if (!QTest::qWaitFor([&] { return listed(root, list).contains(part); }, patience))
        must<void>(fail(u"%1 has no row with '%2': %3"_s.arg(list, part, listed(root, list))));
    auto *view = find<QAbstractItemView>(root, list);
    const QStringList rows = rowsOf(root, list);
    const QModelIndex index = view->model()->index(static_cast<int>(rows.indexOf(rows.filter(part).first())), 0);
    view->scrollTo(index, QAbstractItemView::PositionAtCenter); // at the edge, a notice that appears would cover it
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void pickChoice(const QWidget *root, const QString &name, const QString &choice)
{
    auto *box = find<QComboBox>(root, name);
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < box->findText(choice); ++step)
        QTest::keyClick(box, Qt::Key_Down);
    if (box->currentText() != choice)
        must<void>(fail(name + " does not offer " + choice));
}

QString promptText(const QWidget *root)
{
    return find<QPlainTextEdit>(root, "promptText")->toPlainText();
}

Agent developerOf(const TeamFixture &team)
{
    const Company company = must(loadCompany(team.paths().root()));
    return must(company.agent(company.cast.developer));
}

void openMemory(const WindowDesk &desk, const QString &owner)
{
    desk.goTo("Memory");
    clickRow(desk, "memoryOwners", owner);
}

void writeByHand(const Shelf &shelf, const QByteArray &yaml)
{
    must(writeFile(shelf.file(), yaml));
}

} // namespace

#define TRY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patience)

class InspectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void realClaudeIsToldWhatItLearnedUntilTheUserDeletesIt()
    {
        const QString lesson = "Prices in the shop are kept in zorkmids";
        const TeamFixture team;
        const QJsonObject remember{{"mcp", "remember"}, {"args", QJsonObject{{"type", "fact"}, {"content", lesson}}}};
        const MockModel model(
            {{"learn", QJsonObject{{"when", QJsonArray{"Study the prices"}}, {"steps", QJsonArray{remember}}}}},
            "/company/projects/shop/code");
        team.useEngine(model.claudeEngine());
        const auto sentFor = [&](const QString &request) {
            const qsizetype before = model.requests().size();
            team.ok({"dispatch", request, "--agent", developerOf(team).id, "--wait"});
            return QString::fromUtf8(QJsonDocument(toJson(model.requests().mid(before)).toArray()).toJson());
        };
        sentFor("Study the prices");
        VERIFY_CONTAINS(sentFor("List the prices"), lesson);

        const WindowDesk desk;
        desk.goTo("List the prices");
        find(desk, "inspectorTabs");
        screenshot(desk, "inspector-agent");
        QTest::keyClick(find(desk, "inspectorTabs"), Qt::Key_Right);
        TRY_CONTAINS(marks(desk), "in this prompt");
        clickRow(desk, "memories", lesson);
        TRY_CONTAINS(listed(desk, "memoryLinks"), "in “List the prices”");
        screenshot(desk, "inspector-memory");
        desk.openTab("Context");
        clickRow(desk, "layers", "Memory");
        VERIFY_CONTAINS(promptText(desk), lesson);
        QVERIFY(!promptText(desk).contains("List the prices"));
        screenshot(desk, "inspector-context");
        desk.openTab("Scope");
        screenshot(desk, "inspector-scope");
        desk.openTab("Usage");
        VERIFY_CONTAINS(desk.document("usage"), "Cost\n$");
        screenshot(desk, "inspector-usage");

        desk.openTab("Memory");
        clickRow(desk, "memoryLinks", "Learned in “Study the prices”");
        VERIFY_SHOWS(desk, "Study the prices");
        TRY_CONTAINS(desk.log(), "remember");
        QVERIFY(!marks(desk).contains("in this prompt"));
        screenshot(desk, "inspector-origin");
        clickRow(desk, "memories", lesson);
        click(desk, "deleteMemory");
        VERIFY_SHOWS(desk, "No memories yet");
        screenshot(desk, "inspector-deleted");

        const QString third = sentFor("List the prices once more");
        VERIFY_CONTAINS(third, "List the prices once more");
        QVERIFY(!third.contains("zorkmids"));
    }

    void aMemoryIsAddedChangedPinnedAndDeletedAndEachIsUndone()
    {
        const TeamFixture team;
        const Agent agent = developerOf(team);
        const Shelf shelf(team.paths(), Owner::agent(agent.id));
        const WindowDesk desk;
        desk.goTo("shop");
        click(desk, "projectMemory");
        clickRow(desk, "memoryOwners", agent.name);
        VERIFY_SHOWS(desk, "No memories yet");
        screenshot(desk, "memory-0");

        click(desk, "addMemory");
        find<QPlainTextEdit>(desk, "memoryContent")->insertPlainText(QString(longestMemory + 1, 'x'));
        VERIFY_SHOWS(desk, "and this has 2001");
        QVERIFY(!visible(desk, "saveMemory")->isEnabled());
        desk.fillIn("memoryContent", "Dates are <b>UTC</b>");
        pickChoice(desk, "memoryType", "decision");
        pickChoice(desk, "memoryProject", "shop");
        screenshot(find<QDialog>(desk), "memory-dialog");
        click(desk, "saveMemory");
        TRY_EQUAL(listed(desk), "Dates are <b>UTC</b>");
        const Memory added = must(shelf.list()).first();
        QCOMPARE(added.type, "decision");
        QCOMPARE(added.project, "shop");

        click(desk, "editMemory");
        desk.fillIn("memoryContent", "Dates are local");
        click(desk, "saveMemory");
        TRY_EQUAL(listed(desk), "Dates are local");
        VERIFY_SHOWS(desk, u"Changed “"); // the list follows the file, and may change before there is a step to undo
        click(desk, "pinMemory");
        TRY_CONTAINS(marks(desk), "pinned");
        VERIFY_SHOWS(desk, u"Pinned “");
        QVERIFY(must(shelf.find(added.id)).pinned);
        click(desk, "deleteMemory");
        VERIFY_SHOWS(desk, "No memories yet");
        VERIFY_SHOWS(desk, u"Deleted “");
        QVERIFY(must(shelf.list()).isEmpty());

        click(desk, "bannerOffer");
        TRY_CONTAINS(marks(desk), "pinned");
        click(desk, "bannerOffer");
        QTRY_VERIFY_WITH_TIMEOUT(!marks(desk).contains("pinned"), patience);
        click(desk, "bannerOffer");
        TRY_EQUAL(listed(desk), "Dates are <b>UTC</b>");
        QCOMPARE(must(shelf.list()), QList{added});
        QVERIFY(!visible(desk, "bannerOffer"));
    }

    void handEditsShowAtOnceAndCanBeSearchedAndFiltered()
    {
        const TeamFixture team;
        const Agent agent = developerOf(team);
        const Shelf shelf(team.paths(), Owner::agent(agent.id));
        const WindowDesk desk;
        openMemory(desk, agent.name);
        VERIFY_SHOWS(desk, "No memories yet");
        const QByteArray yaml = "# Mine\nmemories:\n"
                                "  - {id: a, type: fact, content: Presets live in CMakePresets.json}\n"
                                "  - {id: b, type: pattern, content: Run the formatter before each commit}\n"
                                "  - {id: c, type: fact, content: 价格以欧元计算, pinned: true}\n";
        writeByHand(shelf, yaml);
        VERIFY_SHOWS(desk, "3 memories");
        QCOMPARE(rowsOf(desk, "memories").first(), u"价格以欧元计算"_s);
        must(shelf.add(
            {.type = "mistake", .content = "Assumed that exports are UTF-8", .project = "shop", .discarded = true}));
        must(shelf.add({.type = "decision",
                        .content = "Stream the CSV export row by row, since the largest shops' orders do not fit in "
                                   "memory and the proxy drops a response that is silent for thirty seconds",
                        .sourceTask = "export",
                        .project = "shop"}));
        VERIFY_SHOWS(desk, "5 memories");
        clickRow(desk, "memories", "Stream the CSV");
        screenshot(desk, "memory-5");

        desk.fillIn("memorySearch", "formatt");
        TRY_EQUAL(listed(desk), "Run the formatter before each commit");
        desk.fillIn("memorySearch", "json presets");
        TRY_EQUAL(listed(desk), "Presets live in CMakePresets.json");
        desk.fillIn("memorySearch", "zebra");
        VERIFY_SHOWS(desk, "Nothing matches");
        desk.fillIn("memorySearch", {});
        pickChoice(desk, "memoryFilter", "Discarded");
        TRY_EQUAL(listed(desk), "Assumed that exports are UTF-8");
        VERIFY_CONTAINS(marks(desk), "from discarded work");
        pickChoice(desk, "memoryFilter", "pattern");
        TRY_EQUAL(listed(desk), "Run the formatter before each commit");

        // A file that breaks under an open dialog loses neither.
        clickRow(desk, "memories", "formatter");
        click(desk, "editMemory");
        desk.fillIn("memoryContent", "Run the linter");
        writeByHand(shelf, "memories: [\n");
        VERIFY_SHOWS(desk, "The file cannot be read");
        click(desk, "saveMemory");
        VERIFY_SHOWS(find<QDialog>(desk), "memory.yaml");
        QCOMPARE(must(readFile(shelf.file())), "memories: [\n");
        writeByHand(shelf, yaml);
        click(desk, "saveMemory");
        TRY_EQUAL(listed(desk), "Run the linter");
        QVERIFY(must(readFile(shelf.file())).startsWith("# Mine\n"));
    }

    void tenThousandMemoriesCanBeScrolledSearchedAndDeleted()
    {
        const TeamFixture team;
        const Agent agent = developerOf(team);
        QByteArray yaml = "memories:\n";
        for (int number = 0; number < 10'000; ++number) {
            yaml += u"  - {id: m%1, type: fact, content: Module part%1x keeps its prices%2}\n"_s.arg(number)
                        .arg(u" in a table of its own"_s.repeated(number % 9))
                        .toUtf8();
        }
        writeByHand(Shelf(team.paths(), Owner::agent(agent.id)), yaml);
        const WindowDesk desk;
        openMemory(desk, agent.name);
        VERIFY_SHOWS(desk, QLocale().toString(10'000) + " memories");
        clickRow(desk, "memories", "part5000x");
        const QScrollBar *bar = find<QListView>(desk, "memories")->verticalScrollBar();
        screenshot(desk, "memory-10000");
        const int place = bar->value();
        QVERIFY(place > 0);
        click(desk, "deleteMemory");
        VERIFY_SHOWS(desk, QLocale().toString(9'999) + " memories");
        QCOMPARE(bar->value(), place);
        desk.fillIn("memorySearch", "part7777x");
        QTRY_VERIFY_WITH_TIMEOUT(listed(desk).startsWith("Module part7777x"), patience);
    }

    void thePageCountsMemoriesAndOpensOnTheFirstThatHasSome()
    {
        const TeamFixture team;
        const Agent agent = developerOf(team);
        const Shelf shelf(team.paths(), Owner::agent(agent.id));
        for (const char *text : {"Dates are UTC", "Prices hold no tax"})
            must(shelf.add({.content = text}));
        const WindowDesk desk;
        const auto counts = [&] { return rowsOf(desk, "memoryOwners", Qt::AccessibleDescriptionRole).join(QString()); };
        desk.goTo("Memory");
        TRY_CONTAINS(listed(desk), "Dates are UTC");
        QCOMPARE(counts(), "2 memories");
        screenshot(desk, "memory-counts");
        must(shelf.add({.content = "Orders ship on Monday"}));
        TRY_EQUAL(counts(), "3 memories");

        clickRow(desk, "memoryOwners", "Your profile");
        desk.goTo("Inbox");
        desk.goTo("Memory");
        VERIFY_SHOWS(desk, "What agents are told about you");
    }

    void aProposalIsGivenOnlyOnceItIsAccepted()
    {
        const TeamFixture team;
        const Shelf profile(team.paths(), Owner::user());
        for (const char *text : {"Write British spelling", "Never use tabs"})
            must(profile.add({.type = memoryTypes(Owner::Kind::User).first(), .content = text, .proposed = true}));
        const WindowDesk desk;
        const auto openPreview = [&] {
            openMemory(desk, developerOf(team).name);
            desk.openTab("Context");
        };
        openPreview();
        desk.fillIn("previewRequest", "Fix the spelling");
        TRY_CONTAINS(promptText(desk), "Fix the spelling");
        QVERIFY(!promptText(desk).contains("British"));

        openMemory(desk, "Your profile");
        VERIFY_SHOWS(desk, "2 for you to accept or decline");
        clickRow(desk, "memories", "tabs");
        screenshot(desk, "memory-profile");
        click(desk, "deleteMemory");
        VERIFY_SHOWS(desk, "1 for you to accept or decline");
        VERIFY_SHOWS(desk, u"Declined “"); // or this notice could replace the next
        clickRow(desk, "memories", "British");
        click(desk, "acceptMemory");
        VERIFY_SHOWS(desk, "Accepted");
        openPreview();
        TRY_CONTAINS(promptText(desk), "Write British spelling");
        QVERIFY(!promptText(desk).contains("Never use tabs"));
    }

    void theTeamPageLeadsToAPreviewThatSaysWhatIsLeftOut()
    {
        const TeamFixture team;
        const Agent agent = developerOf(team);
        must(Shelf(team.paths(), Owner::agent(agent.id)).add({.content = "Use the blog's theme", .project = "blog"}));
        const WindowDesk desk;
        openMemory(desk, agent.name);
        click(desk, "editAgent");
        find(desk, "inspectAgent");
        screenshot(desk, "team-inspect");
        click(desk, "inspectAgent");
        VERIFY_CONTAINS(find<QLabel>(desk, "inspectedAgent")->text(), agent.name);
        desk.openTab("Context");
        desk.fillIn("previewRequest", "Change the theme");
        TRY_CONTAINS(promptText(desk), "Change the theme");
        QCOMPARE(listed(desk, "layers"), "All|Identity|Tools|Skills|Company|Memory|Task");
        QVERIFY(!promptText(desk).contains("blog's"));
        desk.openTab("Left out");
        VERIFY_CONTAINS(desk.document("leftOutItems"), "not marked as general");
        screenshot(desk, "memory-preview");
        desk.openTab("Agent");
        VERIFY_CONTAINS(desk.document("agentFacts"), "Run commands");
    }

    void itFollowsTheChosenTaskAndPreviewsOneThatHasNotRun()
    {
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt",
                        R"sh(plan '{"id": "raise", "title": "Raise it", "description": "Write three euros"}')sh");
        const WindowDesk desk;
        desk.goTo("shop");
        desk.request("Put the price right", true);
        desk.awaitNextStep("Approve the plan");
        desk.openTab("Context");
        TRY_CONTAINS(promptText(desk), "# Phase: plan");

        const auto *canvas = find<GraphCanvas>(desk);
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                          canvas->mapFromScene(canvas->graph().tasks().last()->sceneBoundingRect().center()));
        const QString developer = developerOf(team).name;
        VERIFY_CONTAINS(find<QLabel>(desk, "inspectedAgent")->text(), developer);
        TRY_CONTAINS(promptText(desk), "Write three euros");
        find(desk, "previewRequest");
        screenshot(desk, "inspector-task-preview");

        desk.takeNextStep("Approve the plan");
        desk.awaitNextStep("Land…");
        TRY_CONTAINS(promptText(desk), "# Phase: review");
        QVERIFY(!visible(desk, "previewRequest"));
        screenshot(desk, "inspector-loop");

        // Back to before the planner began.
        const auto rewound = [&] {
            if (visible(desk, "previewRequest"))
                return true;
            QTest::mouseClick(visible(desk, "stepBack"), Qt::LeftButton);
            return false;
        };
        QVERIFY(QTest::qWaitFor(rewound, patience));
        VERIFY_CONTAINS(find<QLabel>(desk, "inspectedAgent")->text(), "planner");
    }

    void theProjectsMemoryIsExportedAndTheLogOpensARun()
    {
        const TeamFixture team;
        team.script("echo done");
        team.ok({"dispatch", "Count the stock", "--wait"});
        const WindowDesk desk;
        desk.goTo("shop");
        click(desk, "projectMemory");
        click(desk, "exportMemory");
        VERIFY_SHOWS(desk, "has no memories yet");
        click(desk, "addMemory");
        desk.fillIn("memoryContent", "Totals are rounded last");
        click(desk, "saveMemory");
        TRY_EQUAL(listed(desk), "Totals are rounded last");
        click(desk, "exportMemory");
        VERIFY_SHOWS(desk, "Exported to ~/.claude/projects/");
        VERIFY_CONTAINS(team.shell(".", "cat ~/.claude/projects/*/memory/cadre.md"), "Totals are rounded last");
        screenshot(desk, "memory-project");

        clickRow(desk, "memoryOwners", "Activity");
        TRY_CONTAINS(listed(desk, "activity"), "Count the stock");
        screenshot(desk, "memory-activity");
        clickRow(desk, "activity", "Count the stock");
        QTest::keyClick(find(desk, "inspectorTabs"), Qt::Key_Right);
        QCOMPARE(find<QLabel>(desk, "inspectedAgent")->text(), "Guest");
        VERIFY_SHOWS(desk, "Only the team's agents remember");
        QVERIFY(!visible(desk, "addMemory"));
    }

    void usageIsShownForWhatItIs_data()
    {
        QTest::addColumn<Tally>("tally");
        QTest::addColumn<QString>("expected");
        const Usage usage{100, 0, 20};
        QTest::newRow("reported") << Tally{.usage = usage, .costUsd = 1.5} << "Cost\n$1.50\nInput";
        QTest::newRow("estimated") << Tally{.usage = usage, .costUsd = 1.5, .estimated = true}
                                   << "Cost\n~$1.50\nEstimated";
        QTest::newRow("unknown") << Tally{.usage = usage} << "Cost\nunknown\nNo known price\n120 tokens";
        QTest::newRow("subscription") << Tally{.usage = usage, .costUsd = 0, .subscriptionTokens = 120}
                                      << "Cost\nsubscription\nOn a subscription\n120 tokens";
    }

    void usageIsShownForWhatItIs()
    {
        QFETCH(const Tally, tally);
        QFETCH(const QString, expected);
        RunState run;
        run.sessions = {{.id = "s1", .tally = tally}};
        run.background = {.events = 2, .usage = {7, 0, 3}, .costUsd = 0.25};
        DocumentView view("usage");
        view.present(usageDocument({.run = &run, .session = &run.sessions.first()}, {}));
        VERIFY_CONTAINS(view.toPlainText(), "The whole run\n" + expected);
        VERIFY_CONTAINS(view.toPlainText(), "In the background\nCost\n$0.25");
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
