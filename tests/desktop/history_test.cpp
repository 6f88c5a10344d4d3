#include "desktop/window_desk.h"
#include "support/native_transcripts.h"
#include "support/past_run.h"
#include "support/team_fixture.h"

#include <QMenu>
#include <QScrollBar>
#include <QSemaphore>
#include <QTreeView>

using namespace cadre;
using namespace cadre::testing;

class HistoryPageTest : public QObject
{
    Q_OBJECT

    static QString firstCells(const WindowDesk &desk)
    {
        QStringList cells;
        const auto *table = visible<QTreeView>(desk, "history");
        for (int row = 0; table && row < table->model()->rowCount(); ++row)
            cells << table->model()->index(row, 0).data().toString();
        return cells.join('|');
    }

    static void chooseFirst(const WindowDesk &desk)
    {
        auto *table = find<QTreeView>(desk, "history");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
    }

    // Run 1 is the oldest. Nothing is synced, since they may be thousands.
    static void writeRuns(const CompanyPaths &paths, int count)
    {
        for (int number = 1; number <= count; ++number) {
            const QString id = u"run-%1"_s.arg(number, 5, 10, QChar(u'0'));
            const RunSpec spec{.id = id,
                               .prompt = u"Request %1"_s.arg(number),
                               .project = "shop",
                               .workflow = dispatchWorkflow("max")};
            QFile log(paths.controlLog(id));
            QVERIFY(QDir().mkpath(paths.run(id)) && log.open(QIODevice::WriteOnly));
            qint64 seq = 0;
            for (Event event : {Event::of(RunCreated{spec}), Event::of(RunFinished{RunStatus::Succeeded})}) {
                event.seq = seq++;
                event.ts = 1'700'000'000'000 + (number * 60'000LL);
                log.write(encodeLine(event, encodePayload(event)));
            }
        }
    }

    // No background work of the window starts while the result lives.
    static auto holdBackgroundWork()
    {
        const auto gate = std::make_shared<QSemaphore>();
        int held = 0;
        for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>()) {
            for (int thread = 0; thread < pool->maxThreadCount(); ++thread, ++held)
                pool->start([gate] { gate->acquire(); });
        }
        return qScopeGuard([gate, held] { gate->release(held); });
    }

    static void exportChosen(const WindowDesk &desk, int format, const QString &target, bool stops = false)
    {
        find<QPushButton>(desk, "exportRun")->menu()->actions().at(format)->trigger();
        auto *name = find<QLineEdit>(desk, "fileNameEdit");
        name->setText(target); // typing would open the completer, which takes the keys
        const auto held = holdBackgroundWork();
        QTest::keyClick(name, Qt::Key_Return);
        VERIFY_SHOWS(desk, "Exporting to ");
        screenshot(desk, "history-exporting");
        if (stops)
            click(desk, "bannerOffer");
    }

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void importsByOfferAndByDrop()
    {
        const TeamFixture team;
        const WindowDesk desk(team.path("company"));
        desk.goTo("History");
        VERIFY_SHOWS(desk, "No history yet");
        screenshot(desk, "history-empty");

        must(writeFile(qEnvironmentVariable("HOME") + "/.codex/sessions/a.jsonl",
                       nativeTranscript("codex", team.path("shop"))));
        desk.goTo("Inbox");
        desk.goTo("History");
        VERIFY_SHOWS(desk, "1 from Codex");
        screenshot(desk, "history-offer");
        QTest::mouseClick(find<QPushButton>(find(desk, "imports")), Qt::LeftButton);
        TRY_CONTAINS(visible<TranscriptView>(desk) ? desk.log() : QString(), "All done.");
        screenshot(desk, "history-imported");

        team.write("talk.jsonl", claudeLine(1, "user", "Rename the cart"));
        team.write("package.json", "{}");
        QVERIFY(dropPaths(desk, {team.path("talk.jsonl"), team.path("package.json")}));
        VERIFY_SHOWS(desk, "package.json is not a transcript");
        TRY_CONTAINS(firstCells(desk), "|Rename the cart");
    }

    void searchesOpensExportsAndDeletes()
    {
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt; seq 200; echo 'The <b>quokka</b> sets the price'; seq 300 500");
        const QString id = team.ok({"run", "Raise the price, and say in the changelog why", "--yes"}).text("id");
        for (const QString &cli : {u"claude"_s, u"gemini"_s}) {
            team.write(cli + ".jsonl", nativeTranscript(cli, team.path("shop")));
            team.ok({"import", team.path(cli + ".jsonl")});
        }
        const WindowDesk desk(team.path("company"));
        desk.goTo("History");
        VERIFY_SHOWS(desk, "History takes");
        screenshot(desk, "history-runs");
        desk.fillIn("search", "the");
        TRY_CONTAINS(firstCells(desk), "Reading the input.");
        screenshot(desk, "history-hits");

        desk.fillIn("search", "quokka");
        QTRY_COMPARE_WITH_TIMEOUT(firstCells(desk), "The <b>quokka</b> sets the price", patience);
        auto *agents = find<QComboBox>(desk, "agentFilter");
        agents->setCurrentIndex(agents->findData("gemini"));
        VERIFY_SHOWS(desk, "Nothing was found");
        agents->setCurrentIndex(0);
        chooseFirst(desk);
        click(desk, "openRun");
        TRY_CONTAINS(visible<TranscriptView>(desk) ? desk.log() : QString(), "quokka");
        screenshot(desk, "history-moment");

        desk.goTo("History");
        chooseFirst(desk);
        for (const int format : {0, 1}) {
            exportChosen(desk, format, team.path("stopped.html"), true);
            VERIFY_SHOWS(desk, "The export was stopped.");
            QCOMPARE(QDir(team.path()).entryList({"stopped*"}), QStringList());
        }
        exportChosen(desk, 0, team.path("saved.html"));
        VERIFY_SHOWS(desk, "Exported to ");
        VERIFY_CONTAINS(team.read("saved.html"), "&lt;b&gt;quokka");

        for (const char *answer : {"goBack", "confirm"}) {
            team.ok({"status", id});
            click(desk, "deleteRun");
            click(desk, "confirm");
            VERIFY_SHOWS(desk, "Work that has not landed will be lost.");
            click(desk, answer);
        }
        VERIFY_SHOWS(desk, "Nothing was found");
        QCOMPARE(team.ok({"list"}).json.toArray().size(), 2);
    }

    void aHitDeepInALongEventOpensThere()
    {
        const TeamFixture team;
        {
            const auto lines = [](int count) { return u"Nothing to see in this line.\n"_s.repeated(count); };
            PastRun run(team.paths(), "past", "shop", 1'700'000'000'000);
            run.begin("s1", "max");
            run.log(ProgramOutput{{lines(300) + "A quokka sits here.\n" + lines(300)}}, "s1");
            run.log(ProgramOutput{{lines(3000) + "A wombat lies past the cut.\n" + lines(300)}}, "s1");
            ++run.time;
            run.end("s1");
        }
        const WindowDesk desk(team.path("company"));
        for (const QString &word : {u"quokka"_s, u"wombat"_s}) {
            desk.goTo("History");
            desk.fillIn("search", word);
            TRY_CONTAINS(firstCells(desk), word);
            chooseFirst(desk);
            click(desk, "openRun");
            TRY_CONTAINS(visible<TranscriptView>(desk) ? desk.log() : QString(), word);
            screenshot(desk, "history-" + word);
        }
    }

    void aHitInAChecksOutputOpensThatCheck()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "test ! -e new || { printf 'a %sbat\\n' wom; false; }");
        team.script("touch new");
        team.cadre({"run", "--quick", "Add it"});
        const WindowDesk desk(team.path("company"));
        desk.goTo("History");
        desk.fillIn("search", "wombat");
        TRY_CONTAINS(firstCells(desk), "wombat");
        chooseFirst(desk);
        click(desk, "openRun");
        TRY_CONTAINS(desk.log("checkOutput"), "a wombat");
        screenshot(desk, "history-check");
    }

    void deletingARunDeletesWhatWasTypedAboutIt()
    {
        const TeamFixture team;
        team.script("echo Hello");
        const QString id = team.ok({"dispatch", "Greet", "--wait"}).text("id");
        {
            const WindowDesk desk(team.path("company"));
            desk.goTo("Greet");
            desk.fillIn("reply", "A private thought");
        }
        const QString seek = "grep -rl 'private thought' data | wc -l";
        QCOMPARE(team.shell({}, seek), "1");
        team.ok({"delete", id});
        QCOMPARE(team.shell({}, seek), "0");
    }

    void aRefusalOfAnotherKindIsNotForced()
    {
        const TeamFixture team;
        team.script("echo 2 > price.txt");
        const QString id = team.ok({"run", "--quick", "Raise the price"}).text("id");
        must(writeFile(team.ok({"edit", id}).text("folder") + "/price.txt", "3\n"));
        const WindowDesk desk(team.path("company"));
        desk.goTo("History");
        chooseFirst(desk);
        click(desk, "deleteRun");
        click(desk, "confirm");
        VERIFY_SHOWS(desk, "have not joined the run");
        QTRY_VERIFY_WITH_TIMEOUT(!visible<QDialog>(desk), patience);
        screenshot(desk, "history-refused");
    }

    void thousandsOfRunsComeInPagesAndTheirDeletionCanBeStopped()
    {
        constexpr int runs = 2000;
        const TeamFixture team;
        writeRuns(team.paths(), runs);
        const WindowDesk desk(team.path("company"));
        desk.goTo("History");
        VERIFY_SHOWS(desk, "History takes");
        QCOMPARE(find<QListWidget>(desk, "sidebar")->findItems("Request", Qt::MatchStartsWith).size(), 6);
        auto *table = find<QTreeView>(desk, "history");
        const QAbstractItemModel *rows = table->model();
        QCOMPARE(rows->rowCount(), 200);
        QCOMPARE(rows->index(0, 0).data(), "Request 2000");
        table->scrollToBottom();
        QCOMPARE(rows->rowCount(), 400);
        QCOMPARE(rows->index(399, 0).data(), "Request 1601");

        QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier);
        click(desk, "deleteRun");
        VERIFY_SHOWS(desk, "Delete these 2000 runs?");
        click(desk, "confirm");
        click(find(desk, "deletion"), "bannerOffer");
        VERIFY_SHOWS(desk, "Deleted: 1. Kept: " + QLocale().toString(runs - 1));
        QTRY_COMPARE_WITH_TIMEOUT(rows->rowCount(), runs - 1, patience);
        QCOMPARE(table->selectionModel()->selectedRows().size(), runs - 1);
        screenshot(desk, "history-stopped");
    }
};

QTEST_MAIN(HistoryPageTest)
#include "history_test.moc"
