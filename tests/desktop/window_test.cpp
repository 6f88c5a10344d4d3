#include "company/company_folder.h"
#include "company/roster.h"
#include "desktop/window_desk.h"
#include "store/board_store.h"
#include "store/run_store.h"
#include "support/mock_model.h"
#include "support/team_fixture.h"

#include <QMenu>
#include <QToolButton>

using namespace cadre;
using namespace cadre::testing;

// The first launch, companies, dropped folders and bad input.
class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void firstLaunchMakesACompanyAndTriesTheMachine()
    {
        const Scratch scratch;
        scratch.write(u"config/cadre/config.yaml"_s, "engines: {claude: {protocol: claude, command: [no-such-cli]}}");
        const WindowDesk desk;
        VERIFY_SHOWS(desk, u"Drop a project's folder here");
        VERIFY_SHOWS(desk, u"It works. Each agent sees only what its scope names.");
        VERIFY_SHOWS(desk, u"no-such-cli was not found");
        QCOMPARE(must(loadCompany(must(findCompany({}, scratch.path())))).agents.size(), 8);
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"Nothing waits for you");
        screenshot(desk, u"inbox-empty"_s);
    }

    void saysWhoIsBilledAndWhatToDoWithoutALogin()
    {
        const TeamFixture team;
        team.useEngine({.name = u"claude"_s, .protocol = u"claude"_s, .command = {claudeProgram()}});
        qputenv("ANTHROPIC_API_KEY", "dummy");
        const WindowDesk desk;
        desk.goTo(u"Home"_s);
        VERIFY_SHOWS(desk, u"to the API key in your environment");
        screenshot(desk, u"home-key"_s);
        click(desk, u"withholdKey"_s);
        VERIFY_SHOWS(desk, u"Nobody is billed");

        desk.goTo(u"shop"_s);
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"is not signed in");
        screenshot(desk, u"no-login"_s);
        QCOMPARE(find<QPlainTextEdit>(desk, u"prompt"_s)->toPlainText(), "Raise the price");
        QCOMPARE(runIds(team.paths()), QStringList());
        click(desk, u"bannerOffer"_s);
        find(desk, u"signIn"_s);
    }

    void signsInAndOut()
    {
        const TeamFixture team;
        const MockModel vendor({}, u"/company"_s);
        qputenv("BROWSER", "/bin/true");
        qputenv("HTTPS_PROXY", vendor.url().toUtf8());
        team.useEngine({.name = u"claude"_s,
                        .protocol = u"claude"_s,
                        .command = {claudeProgram()},
                        .env = {{u"NODE_EXTRA_CA_CERTS"_s, vendor.certificate()}}});
        const WindowDesk desk;
        desk.goTo(u"Home"_s);
        click(desk, u"signIn"_s);
        find(desk, u"openSignInPage"_s);
        screenshot(find<QDialog>(desk), u"sign-in"_s);
        desk.send(u"signInCode"_s, u"good#state"_s);
        VERIFY_SHOWS(desk, u"subscription that you signed in with");
        click(desk, u"signOut"_s);
        VERIFY_SHOWS(desk, u"Nobody is billed");
    }

    void sampleFailsOnceAndThenPasses()
    {
        const TeamFixture team(TeamFixture::shopFiles(), {}, false);
        const WindowDesk desk;
        click(desk, u"trySample"_s);
        desk.awaitNextStep(u"Approve the plan"_s);
        VERIFY_SHOWS(desk, u"scripted");
        screenshot(desk, u"sample-plan"_s);
        desk.takeNextStep(u"Approve the plan"_s);
        desk.awaitNextStep(u"Land…"_s);
        VERIFY_SHOWS(desk, u"round 2 of 3");
        screenshot(desk, u"sample-passed"_s);
        desk.openTab(u"Round 1"_s);
        desk.openTab(u"Review"_s);
        TRY_CONTAINS(desk.document(u"review"_s), u"Round 1 did not pass");
        screenshot(desk, u"sample-round-1"_s);
    }

    void droppedFolderBecomesARepositoryOnlyWhenAsked()
    {
        const TeamFixture team;
        team.write(u"site/package.json"_s, R"({"scripts": {"test": "node test.js"}})");
        const WindowDesk desk;
        QVERIFY(dropPaths(desk, {team.path(u"site"_s)}));
        VERIFY_SHOWS(desk, u"Commit the files and add");
        QCOMPARE(find<QLineEdit>(desk, u"projectCheck"_s)->text(), "npm test");
        screenshot(find<QDialog>(desk), u"add-no-repository"_s);
        click(desk, u"cancel"_s);
        QVERIFY(!QFile::exists(team.path(u"site/.git"_s)));

        QVERIFY(dropPaths(desk, {team.path(u"site"_s)}));
        desk.fillIn(u"projectHosts"_s, u"127.0.0.1:9, localhost:9"_s);
        desk.fillIn(u"projectSetup"_s, {});
        click(desk, u"confirmProject"_s);
        VERIFY_SHOWS(desk, u"Check: npm test");
        QCOMPARE(team.shell(u"site"_s, u"git ls-tree --name-only HEAD"_s), "package.json");
        const Project added = must(must(loadCompany(team.path(u"company"_s))).project(u"site"_s));
        QCOMPARE(added.hosts, QStringList({"127.0.0.1:9", "localhost:9"}));
        QCOMPARE(added.setup, QString());

        desk.goTo(u"Home"_s);
        QVERIFY(dropPaths(desk, {team.path(u"site"_s)}));
        VERIFY_SHOWS(desk, u"Check: npm test");
        QCOMPARE(must(loadCompany(team.path(u"company"_s))).projects.size(), 2);
    }

    void badInputNamesTheCauseAndChangesNothing()
    {
        const TeamFixture team;
        team.shell({}, u"git init -q unborn"_s);
        const WindowDesk desk;
        for (const auto &[path, message] :
             {std::pair{u"gone"_s, u"There is no folder"_s}, {u"unborn"_s, u"no commits"_s}}) {
            QVERIFY(dropPaths(desk, {team.path(path)}));
            VERIFY_SHOWS(desk, message);
            screenshot(find<QDialog>(desk), "drop-" + path.section(u'/', -1));
            click(desk, u"cancel"_s);
        }
        desk.goTo(u"Inbox"_s);
        QVERIFY(dropPaths(desk, {team.path(u"shop/price.txt"_s)}));
        VERIFY_SHOWS(desk, u"is a file, not a folder");
        desk.goTo(u"shop"_s);

        desk.request(u"  "_s);
        VERIFY_SHOWS(desk, u"The request is empty.");
        team.useEngine({.name = u"claude"_s, .protocol = u"claude"_s, .command = {u"no-such-cli"_s}});
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"no-such-cli was not found");
        team.shell({}, u"mv shop moved"_s);
        team.scriptLoop(u"true"_s);
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"Choose the folder…");
        screenshot(desk, u"project-moved"_s);
        QCOMPARE(runIds(team.paths()), QStringList());
        QCOMPARE(must(loadCompany(team.path(u"company"_s))).projects.size(), 1);
    }

    void aMovedRepositoryIsNamedWithAnOfferToFindIt()
    {
        const TeamFixture team;
        team.shell({}, u"mv shop moved"_s);
        const WindowDesk desk;
        desk.goTo(u"shop"_s);
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"is missing");
        VERIFY_CONTAINS(find<QPushButton>(desk, u"bannerOffer"_s)->text(), "Choose the folder");
    }

    void missingSandboxIsNamedAndStartsNothing()
    {
        const TeamFixture team;
        team.killOrchestrator();
        team.write(u"bin/bwrap"_s, "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
        team.shell({}, u"chmod +x bin/bwrap"_s);
        qputenv("PATH", team.path(u"bin"_s).toUtf8() + ":/usr/bin:/bin");
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"Permission denied");
        click(desk, u"bannerOffer"_s);
        VERIFY_SHOWS(desk, u"No agent starts until it works.");
        screenshot(desk, u"no-sandbox"_s);
        QCOMPARE(runIds(team.paths()), QStringList());
    }

    void brokenFileShowsItsLineUntilItIsMended()
    {
        const TeamFixture team;
        const QByteArray good = team.read(u"company/company.yaml"_s);
        const WindowDesk desk;
        team.write(u"company/company.yaml"_s, "name: Shop\nsettings:\n\tthreshold: 70\n");
        VERIFY_SHOWS(desk, u"company.yaml:3");
        screenshot(desk, u"broken-yaml"_s);
        {
            const WindowDesk launchedBroken;
            VERIFY_SHOWS(launchedBroken, u"company.yaml:3");
        }
        team.write(u"company/company.yaml"_s, good);
        QTRY_VERIFY_WITH_TIMEOUT(!visibleText(desk).contains(u"company.yaml:3"), patience);
    }

    void droppedSubagentsOpenThePreview()
    {
        const TeamFixture team;
        team.write(u"tidy.md"_s, "---\nname: tidy\ndescription: Tidies up\n---\nKeep it neat.\n");
        const WindowDesk desk;
        QVERIFY(dropPaths(desk, {team.path(u"tidy.md"_s)}));
        find(desk, u"subagents"_s);
        screenshot(desk, u"team"_s);
    }

    void aRemovedProjectLeavesTheSidebarAndUndoBringsItBack()
    {
        const TeamFixture team;
        team.scriptLoop(u"echo 3 > price.txt"_s);
        const QString id = team.ok({"run", "Raise the price", "--yes"}).text("id");
        const QJsonValue projects = team.ok({"projects"}).json;
        const WindowDesk desk;
        const auto rows = [&] { return find<QListWidget>(desk, u"sidebar"_s)->findItems(u"shop"_s, Qt::MatchExactly); };
        desk.goTo(u"shop"_s);
        click(desk, u"projectSettings"_s);
        click(desk, u"remove"_s);
        click(desk, u"save"_s);
        QTRY_VERIFY_WITH_TIMEOUT(rows().isEmpty(), patience);
        QCOMPARE(team.ok({"list"}).json[0]["id"], id);
        click(desk, u"undo"_s);
        click(desk, u"save"_s);
        QTRY_COMPARE_WITH_TIMEOUT(rows().size(), 1, patience);
        QCOMPARE(team.ok({"projects"}).json, projects);
    }

    // A save goes to the files alone, whether or not an orchestrator runs.
    void theBoardFollowsARenameThatTheWindowSaved()
    {
        const TeamFixture team;
        const auto holder = [&] { return must(loadBoard(team.paths())).tasks.first().assignedTo; };
        team.ok({"task", "add", "Raise the price", "--assigned-to", "max"});
        team.killOrchestrator();
        const WindowDesk desk;
        desk.goTo(u"shop"_s);
        for (const auto &[from, to] : {std::pair("max", "moritz"), std::pair("moritz", "mo")}) {
            must(setAgentValues(team.path(u"company"_s), from, {u"id="_s + to}));
            QTRY_COMPARE_WITH_TIMEOUT(holder(), to, patience);
        }
    }

    void switchesCompanies()
    {
        const TeamFixture team;
        must(createCompany(team.path(u"second"_s), u"plan-execute-review"_s));
        const WindowDesk desk(team.path(u"nowhere"_s));
        VERIFY_SHOWS(desk, u"Open company…");
        screenshot(desk, u"no-company"_s);
        desk.window()->openCompany(team.path(u"company"_s));
        VERIFY_SHOWS(desk, u"No runs yet");
        desk.window()->openCompany(team.path(u"shop"_s));
        VERIFY_SHOWS(desk, u"company.yaml");
        desk.window()->openCompany(team.path(u"second"_s));
        VERIFY_SHOWS(desk, u"Drop a project's folder here");

        QMenu *menu = find<QToolButton>(desk, u"companyMenu"_s)->menu();
        menu->popup({});
        QCOMPARE(menu->actions().at(1)->text(), team.path(u"company"_s));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        VERIFY_SHOWS(desk, u"No runs yet");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
