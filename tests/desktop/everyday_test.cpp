#include "desktop/shell/sidebar.h"
#include "desktop/window_desk.h"
#include "domain/follow_up.h"
#include "support/everyday_projects.h"

#include <QDesktopServices>

namespace cadre::testing {

// A day's work in the window.
class EverydayTest : public QObject
{
    Q_OBJECT

    QList<QUrl> m_opened;

    static RunState latestRun(const TeamFixture &team) { return team.run(team.ok({"list"}).json[0]["id"].toString()); }

    static void request(const WindowDesk &desk, const QString &prompt, const QString &button)
    {
        desk.goTo(u"shop"_s);
        desk.fillIn(u"prompt"_s, prompt);
        click(desk, button);
    }

public Q_SLOTS:
    void open(const QUrl &url) { m_opened << url; }

private Q_SLOTS:
    void init()
    {
        m_opened.clear();
        for (const char *scheme : {"http", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "open");
    }

    void cleanup()
    {
        for (const char *scheme : {"http", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void aTypoTakesTwoClicksAndAReplyGoesOn()
    {
        const TypoProject project;
        const TeamFixture &team = project.team;
        const WindowDesk desk(team.path("company"));
        request(desk, "Fix the typo", "quick");
        desk.awaitNextStep("Land");
        screenshot(desk, "quick");
        click(desk, "nextStep");
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.read("shop/README.md"), "# Shop\nWe receive orders.\n");
        QCOMPARE(latestRun(team).sessions.size(), 1);

        find(desk, "nextStep"); // no reply is taken until the landing has been answered
        desk.send("reply", "Also say that we ship");
        desk.takeNextStep("Land");
        VERIFY_SHOWS(desk, u"Landed on main");
        screenshot(desk, "reply");
        QCOMPARE(team.read("shop/README.md"), "# Shop\nWe receive orders.\nWe ship them too.\n");
        VERIFY_CONTAINS(project.conversationOf("more"), "It now says receive.");
    }

    void whatWasTypedOutlastsTheWindowAndKeepsItsAddressee()
    {
        const TeamFixture team;
        team.scriptLoop(R"(echo "$CADRE_ROUND" > "file-$CADRE_TASK")", R"x(plan "$(task code)" "$(task docs)")x");
        const QString id = team.ok({"run", "Write both", "--yes"}).text("id");
        const auto typedIn = [](const WindowDesk &desk, const QString &field) {
            return find<QPlainTextEdit>(desk, field)->toPlainText();
        };
        {
            const WindowDesk desk(team.path("company"));
            desk.openTab("Transcript");
            desk.choose("logChooser", "Max · Do code · round 1");
            desk.fillIn("reply", "Name it better");
            desk.goTo("shop");
            desk.fillIn("prompt", "Later, the blog");
        }
        const WindowDesk desk(team.path("company"));
        TRY_CONTAINS(typedIn(desk, "reply"), "Name it better");
        VERIFY_SHOWS(desk, u"Reply on code");
        desk.openTab("Round 1");
        screenshot(desk, "reply-kept");
        QWidget *reply = find(desk, "reply");
        reply->setFocus();
        QTest::keyClick(reply, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(team.run(id).rounds.size() == 2 && team.run(id).canLand(), patience);
        const RunState run = team.run(id);
        QCOMPARE(run.session(replyOf(run, 2)->continues)->task, "code");

        QTRY_VERIFY_WITH_TIMEOUT(reply->isVisible() && typedIn(desk, "reply").isEmpty(), patience);
        QCOMPARE(desk.window()->focusWidget(), reply);
        desk.openTab("Transcript");
        desk.choose("logChooser", "Max · Reply · round 2");
        VERIFY_SHOWS(desk, u"You: Name it better");
        screenshot(desk, "reply-answered");
        desk.goTo("shop");
        TRY_CONTAINS(typedIn(desk, "prompt"), "Later, the blog");
    }

    void aSentReplyIsNoDraftThoughItsRunWasLeftAtOnce()
    {
        const TeamFixture team;
        team.script("echo It is in the cart.");
        const QString other = team.ok({"ask", "Where is the fee?"}).text("id");
        const QString id = team.ok({"ask", "Where is the tax?"}).text("id");
        const QString draft = team.paths().drafts() + u'/' + id + ".reply.json";
        const WindowDesk desk(team.path("company"));
        auto *sidebar = find<Sidebar>(desk);
        Q_EMIT sidebar->navigate({Destination::Page::Run, id});
        desk.fillIn("reply", "And the rate?");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(draft), patience);

        QTest::keyClick(find(desk, "reply"), Qt::Key_Return);
        Q_EMIT sidebar->navigate({Destination::Page::Run, other});
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(draft), patience);
        QTRY_COMPARE_WITH_TIMEOUT(team.run(id).rounds.size(), 2, patience);
    }

    void theScopeOfAnAskShowsItsPortsAndNoWrites()
    {
        const TeamFixture team;
        team.script("echo It is in the cart.");
        team.ok({"project", "set", "shop", "--port", "5432"});
        const WindowDesk desk(team.path("company"));
        request(desk, "Where is the tax?", "ask");
        find(desk, "reply");
        desk.openTab("Scope");
        VERIFY_SHOWS(desk, u"May write\nnothing");
        VERIFY_SHOWS(desk, u"localhost:5432");
        screenshot(desk, "scope-of-ask");
    }

    void uncommittedChangesAreOfferedAndBuiltOn()
    {
        const DirtyPythonProject project;
        const QByteArray gitState = project.gitState();
        const WindowDesk desk(project.team.path("company"));
        desk.goTo("shop");
        VERIFY_SHOWS(desk, u"Left out: cart.py, old.py, test_cart.py");
        screenshot(desk, "uncommitted");
        click(desk, "includeChanges");
        desk.request("Add gross");
        desk.takeNextStep("Land…");
        screenshot(find<QDialog>(desk), "land-edits");
        click(desk, "confirmLand");
        VERIFY_SHOWS(desk, u"Landed as uncommitted edits");
        screenshot(desk, "landed-edits");
        QCOMPARE(project.team.read("shop/cart.py"), DirtyPythonProject::landedCart);
        QCOMPARE(project.gitState(), gitState);
    }

    void tryItServesUntilItsWindowCloses()
    {
        const PageProject project;
        const WindowDesk desk(project.team.path("company"));
        request(desk, "Rename the shop", "quick");
        click(desk, "tryIt");
        QTRY_COMPARE_WITH_TIMEOUT(m_opened.size(), 1, patience);
        const QUrl url = m_opened.first();
        VERIFY_CONTAINS(pageAt(url), "<h1>New shop</h1>");
        TRY_CONTAINS(find<QPlainTextEdit>(desk, "trialOutput")->toPlainText(), "GET /");
        screenshot(find<QDialog>(desk), "try-it");

        project.team.scriptLoop("echo '<h1>Newer shop</h1>' > index.html");
        project.team.ok({"reply", latestRun(project.team).spec.id, "Again"});
        click(desk, "startTrial");
        VERIFY_SHOWS(desk, u"Starting…");
        VERIFY_SHOWS(desk, "Serving at " + url.toString());
        VERIFY_CONTAINS(pageAt(url), "<h1>Newer shop</h1>");

        click(desk, "closeTrial");
        QTRY_VERIFY_WITH_TIMEOUT(!project.runs() && !QCoreApplication::instance()->findChild<QProcess *>(), patience);
    }

    void theResultCanBeEditedByHand()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "! grep 2 price.txt");
        team.script("echo 2 > price.txt");
        const WindowDesk desk(team.path("company"));
        request(desk, "Raise the price", "quick");
        click(desk, "editByHand");
        QTRY_COMPARE_WITH_TIMEOUT(m_opened.size(), 1, patience);
        click(desk, "joinEdits");
        VERIFY_SHOWS(desk, u"Your copy holds no new changes.");
        screenshot(desk, "edit-by-hand");
        must(writeFile(m_opened.first().toLocalFile() + "/price.txt", "3\n"));
        click(desk, "joinEdits");
        desk.takeNextStep("Land");
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.read("shop/price.txt"), "3\n");
    }

    void aSessionGoesOnInTheUsersTerminal()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        // A terminal in which the user types one line.
        team.write("terminal", "#!/usr/bin/python3\nimport os, pty, sys\n"
                               "child, screen = pty.fork()\n"
                               "if not child: os.execvp(sys.argv[2], sys.argv[2:])\n"
                               "while b'sandbox' not in os.read(screen, 4096): pass\n"
                               "os.write(screen, b'cp price.txt typed.txt; exit\\n')\n"
                               "try:\n    while os.read(screen, 4096): pass\nexcept OSError: pass\n");
        team.shell({}, "chmod +x terminal");
        qputenv("TERMINAL", team.path("terminal").toUtf8());
        const WindowDesk desk(team.path("company"));
        request(desk, "Raise the price", "quick");
        click(desk, "continueInTerminal");
        const QString id = latestRun(team).spec.id;
        QTRY_VERIFY_WITH_TIMEOUT(team.run(id).rounds.size() == 2 && team.run(id).canLand(), patience);
        QCOMPARE(team.run(id).bestRound()->filesChanged, (QStringList{"price.txt", "typed.txt"}));
    }

    void anAnswerIsShownAsOne()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "true");
        team.scriptLoop(
            "echo The price is 1.",
            R"(echo '{"summary": "price.txt holds 1 already.", "nothing_to_change": true}' | cadre tool submit_plan)");
        const WindowDesk desk(team.path("company"));
        request(desk, "What is the price?", "ask");
        VERIFY_SHOWS(desk, u"Answered");
        TRY_CONTAINS(desk.log(), "The price is 1.");
        QVERIFY(visible(desk, "reply") && !visible(desk, "tryIt"));
        screenshot(desk, "ask");

        request(desk, "Set the price to 1", "start");
        VERIFY_SHOWS(desk, u"The planner found nothing to change.");
        TRY_CONTAINS(desk.document("plan"), "price.txt holds 1 already.");
        screenshot(desk, "nothing-to-change");
    }
};

} // namespace cadre::testing

QTEST_MAIN(cadre::testing::EverydayTest)
#include "everyday_test.moc"
