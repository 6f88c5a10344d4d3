#include "company/company_folder.h"
#include "desktop/graph/graph_canvas.h"
#include "desktop/graph/graph_panel.h"
#include "desktop/run/loop_diagram.h"
#include "desktop/window_desk.h"
#include "store/run_store.h"
#include "support/loopback_server.h"
#include "support/mock_model.h"
#include "support/team_fixture.h"

using namespace cadre;
using namespace cadre::testing;

namespace {

RunState newestRun(const TeamFixture &team)
{
    return team.run(runIds(team.paths()).first());
}

const QString priceCheck = u"sh check.sh"_s;

} // namespace

// Whole runs, driven through the window.
class RunPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void realClaudeGoesFromADroppedFolderToALanding()
    {
        const TeamFixture team(TeamFixture::shopFiles(), {}, false);
        const MockModel model(fixThePriceScenarios(), u"/company/projects/shop/code"_s);
        team.useEngine(model.claudeEngine());
        const WindowDesk desk;
        VERIFY_SHOWS(desk, u"Billed by 127.0.0.1");
        screenshot(desk, u"1-home"_s);

        QVERIFY(dropPaths(desk, {team.path(u"shop"_s)}));
        desk.fillIn(u"projectCheck"_s, priceCheck);
        screenshot(find<QDialog>(desk), u"2-add-project"_s);
        click(desk, u"confirmProject"_s);
        VERIFY_SHOWS(desk, u"Check: sh check.sh");
        screenshot(desk, u"3-project"_s);

        desk.request(u"Raise the price"_s, true);
        find(desk, u"runTabs"_s); // the planner may be done already
        screenshot(desk, u"4-planning"_s);
        desk.awaitNextStep(u"Approve the plan"_s);
        VERIFY_CONTAINS(desk.document(u"plan"_s), u"Write the new price to price.txt."_s);
        screenshot(desk, u"5-plan"_s);
        desk.takeNextStep(u"Approve the plan"_s);
        desk.awaitNextStep(u"Land…"_s);
        QCOMPARE(team.read(u"shop/price.txt"_s), "1\n");
        screenshot(desk, u"6-changes"_s);

        desk.openTab(u"Round 1 · 100"_s);
        desk.openTab(u"Checks"_s);
        TRY_CONTAINS(desk.log(u"checkOutput"_s), u"the price is 2, not 3");
        screenshot(desk, u"7-failed-check"_s);
        desk.openTab(u"Review"_s);
        VERIFY_CONTAINS(desk.document(u"review"_s), u"Round 1 did not pass, with a score of 100\nThe check failed."_s);
        screenshot(desk, u"8-review"_s);
        desk.openTab(u"Transcript"_s);
        QTest::keyClick(find<QComboBox>(desk, u"logChooser"_s), Qt::Key_Up);
        TRY_CONTAINS(desk.log(), u"Write price.txt\nThe price is now 2.");
        screenshot(desk, u"9-transcript"_s);
        desk.openTab(u"Round 2 · 87.5"_s);
        desk.openTab(u"Timeline"_s);
        screenshot(desk, u"10-timeline"_s);

        desk.takeNextStep(u"Land…"_s);
        screenshot(find<QDialog>(desk), u"11-land"_s);
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.shell(u"shop"_s, u"git show main:price.txt; cat price.txt; git status --short"_s), "3\n3");
        desk.openTab(u"Report"_s);
        VERIFY_CONTAINS(desk.document(u"report"_s), u"Cost by model"_s);
        screenshot(desk, u"12-landed"_s);
    }

    void questionIsAnsweredAndThePlanSentBackAndEdited()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        team.scriptLoop(u"echo 3 > price.txt"_s, uR"sh(case $brief in
            *"Split it"*) plan "$(task one)" "$(task two)" ;;
            *"My answer: Euros"*) plan ;;
            *) echo '{"question": "Which <b>currency</b>?", "options": ["Pounds", "Yen"]}' | cadre tool ask_user ;;
            esac)sh"_s);
        const WindowDesk desk;
        desk.request(u"Raise the price"_s, true);
        desk.awaitNextStep(u"Answer"_s);
        VERIFY_SHOWS(desk, u"Which <b>currency</b>?");
        screenshot(desk, u"question"_s);
        desk.fillIn(u"answer"_s, u"Euros"_s);
        desk.takeNextStep(u"Answer"_s);

        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"has a plan");
        screenshot(desk, u"inbox"_s);
        click(desk, u"openRun"_s);
        desk.send(u"planComment"_s, u"Split it"_s);
        TRY_CONTAINS(visible(desk, u"plan"_s) ? desk.document(u"plan"_s) : QString(), u"The aim of two");

        desk.awaitNextStep(u"Approve the plan"_s);
        find<GraphPanel>(desk)->selectTask(u"two"_s);
        click(desk, u"removeSelection"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.document(u"plan"_s).contains(u"The aim of two"), patience);
        desk.takeNextStep(u"Approve the plan"_s);
        desk.awaitNextStep(u"Land…"_s);
        QCOMPARE(newestRun(team).rounds.size(), 1);
        QCOMPARE(newestRun(team).rounds.first().plan->tasks.size(), 1);
    }

    void runGoesOnWithoutTheWindowAndSurvivesACrash()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        team.scriptLoop(u"echo At work; await go; echo 3 > price.txt"_s, u"await plan; plan"_s);
        {
            const WindowDesk closed;
            closed.request(u"Raise the price"_s);
            closed.awaitNextStep(u"Planning…"_s);
        }
        team.signal(u"plan"_s);
        team.waitUntil(newestRun(team).spec.id, [](const RunState &run) { return run.sessions.size() == 2; });

        const WindowDesk desk;
        TRY_CONTAINS(desk.log(), u"At work");
        screenshot(desk, u"working"_s);
        team.killOrchestrator();
        VERIFY_SHOWS(desk, u"This run was interrupted.");
        VERIFY_CONTAINS(desk.document(u"agentFacts"_s), u"Interrupted"_s);
        screenshot(desk, u"interrupted"_s);
        team.signal(u"go"_s);
        desk.takeNextStep(u"Resume"_s);
        desk.awaitNextStep(u"Land…"_s);

        const WindowDesk later;
        later.awaitNextStep(u"Land…"_s);
        QTRY_VERIFY_WITH_TIMEOUT(find(later, u"roundChooser"_s)->height() > 0, patience);
    }

    void pausesMessagesCancelsAndDiscards()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        team.scriptLoop(
            u"case $brief in *'Mind the tax'*) echo Heard; await never ;; *) echo 2 > price.txt; await go ;; esac"_s);
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        desk.awaitNextStep(u"Working…"_s);
        desk.send(u"message"_s, u"Mind the tax"_s);
        VERIFY_SHOWS(desk, u"Messages for its next turn: 1");
        click(desk, u"pauseRun"_s);
        desk.awaitNextStep(u"Resume"_s);
        team.signal(u"go"_s);
        QTRY_COMPARE_WITH_TIMEOUT(newestRun(team).status, RunStatus::Waiting, patience);
        screenshot(desk, u"paused"_s);
        desk.takeNextStep(u"Resume"_s);
        TRY_CONTAINS(desk.log(), u"Heard");

        click(desk, u"cancelRun"_s);
        screenshot(find<QDialog>(desk), u"confirm-cancel"_s);
        click(desk, u"confirm"_s);
        desk.awaitNextStep(u"New request"_s);
        QCOMPARE(newestRun(team).status, RunStatus::Cancelled);
        screenshot(desk, u"cancelled"_s);
        click(desk, u"discardRun"_s);
        click(desk, u"confirm"_s);
        VERIFY_SHOWS(desk, u"Discarded");
        desk.takeNextStep(u"New request"_s);
        find(desk, u"runs"_s);
        screenshot(desk, u"project-runs"_s);
        QCOMPARE(team.shell(u"shop"_s, u"cat price.txt; git rev-list --count --all"_s), "1\n1");
    }

    void refusedWriteAndHostAreAllowedWithAClick()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        LoopbackServer server;
        const QString host = server.address();
        const QString developer = must(loadCompany(team.path(u"company"_s))).cast.developer;
        team.ok({u"agent"_s, u"set"_s, developer, u"fs_scope.write=['/projects/*/code/*.txt']"_s});
        team.scriptLoop(
            u"echo 3 > price.txt; echo new > notes.md; curl -s --noproxy '' -x $HTTP_PROXY http://%1/"_s.arg(host));
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        desk.awaitNextStep(u"Land…"_s);
        VERIFY_SHOWS(desk, u"that you can still allow: 2");
        click(desk, u"bannerOffer"_s);
        VERIFY_SHOWS(desk, u"was refused a host");
        screenshot(desk, u"refusals"_s);

        click(desk, u"approveWait"_s);
        VERIFY_SHOWS(desk, "You allowed " + host);
        QCOMPARE(must(loadCompany(team.path(u"company"_s))).agentHosts.value(developer), QStringList{host});
        click(desk, u"showSetAside"_s);
        screenshot(find<QDialog>(desk), u"set-aside"_s);
        click(desk, u"close"_s);
        click(desk, u"approveWait"_s);
        VERIFY_SHOWS(desk, u"round 2 of");
        desk.takeNextStep(u"Land…"_s);
        QVERIFY(!find<LoopDiagram>(desk)->accessibleDescription().contains(u"Pending"));
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.read(u"shop/notes.md"_s), "new\n");
    }

    void bestEffortLandsOnlyAsAskedAndCanBeUndone()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        team.scriptLoop(u"echo 2 > price.txt"_s);
        team.set(u"max_rounds"_s, u"1"_s);
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"No round passed. Round 1 came closest.\nThe check failed.");
        screenshot(desk, u"best-effort"_s);

        team.write(u"shop/price.txt"_s, "mine\n");
        desk.takeNextStep(u"Land anyway…"_s);
        click(desk, u"squash"_s);
        desk.fillIn(u"landMessage"_s, u"Charge two euros"_s);
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(find<QDialog>(desk), u"price.txt");
        screenshot(find<QDialog>(desk), u"land-refused"_s);
        QCOMPARE(team.read(u"shop/price.txt"_s), "mine\n");
        team.write(u"shop/price.txt"_s, "1\n");
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.shell(u"shop"_s, u"git log --format=%s"_s), "Charge two euros\nFirst commit");
        TRY_CONTAINS(find<LoopDiagram>(desk)->accessibleDescription(), u"Landed");
        QTRY_VERIFY_WITH_TIMEOUT(!visible<QDialog>(desk), patience); // its answer may come after the log's news

        click(desk, u"bannerOffer"_s);
        click(desk, u"confirm"_s);
        desk.takeNextStep(u"Land anyway…"_s);
        QCOMPARE(team.read(u"shop/price.txt"_s), "1\n");
        QVERIFY(find<QAbstractButton>(desk, u"squash"_s)->isChecked());
        click(desk, u"branch"_s);
        desk.fillIn(u"landBranch"_s, u"two-euros"_s);
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"Landed on two-euros");
        QCOMPARE(team.shell(u"shop"_s, u"git show two-euros:price.txt main:price.txt"_s), "2\n1");
    }

    void aLandingThatConflictsIsSaidOnceAndCatchesUp()
    {
        const TeamFixture team;
        team.script(u"echo 3 > price.txt"_s);
        team.ok({"run", "--quick", "Raise the price"});
        team.shell(u"shop"_s, u"echo 2 > price.txt; git commit -qam Two"_s);
        const WindowDesk desk;
        desk.takeNextStep(u"Land"_s);
        VERIFY_SHOWS(desk, u"Catch up with main");
        find(desk, u"nextStep"_s); // usable once the answer has come
        QCOMPARE(visibleText(desk).count(u"conflicts in"), 1);
        click(desk, u"bannerOffer"_s);
        VERIFY_SHOWS(desk, u"catching up");
        desk.takeNextStep(u"Land"_s);
        VERIFY_SHOWS(desk, u"Landed on main");
        QCOMPARE(team.shell(u"shop"_s, u"cat price.txt; git log --format=%s"_s),
                 "3\nRaise the price\nTwo\nFirst commit");
        click(desk, u"bannerOffer"_s);
        VERIFY_SHOWS(find<QDialog>(desk), u"a new commit reverts it");
        click(desk, u"confirm"_s);
        VERIFY_SHOWS(desk, u"was undone");
    }

    void aBlockedResultIsReadOnTheWholePageAndAnsweredInSeveralLines()
    {
        const TeamFixture team;
        team.scriptLoop(u"echo 3 > price.txt"_s, u"plan"_s, uR"(review 90 '"blocking": ["No tax"]')"_s);
        const QString id = team.cadre({"run", "Raise the price", "--yes"}).text("id");
        team.cadre({"comment", id, "Round it up"});
        const RunState run =
            team.waitUntil(id, [](const RunState &now) { return now.rounds.size() == 3 && isFinal(now.status); });
        VERIFY_CONTAINS(team.brief(id, run.assignment(u"3/plan"_s)->sessions.first()), "No tax");

        const WindowDesk desk;
        desk.awaitNextStep(u"Land anyway…"_s);
        const QWidget *tabs = find(desk, u"runTabs"_s)->parentWidget();
        const QSize usual = tabs->size();
        click(desk, u"enlargeTab"_s);
        QTRY_VERIFY_WITH_TIMEOUT(tabs->height() > usual.height() + 150 && tabs->width() > usual.width(), patience);

        QWidget *reply = find(desk, u"reply"_s);
        const int oneLine = reply->height();
        QTest::keyClicks(reply, u"It says:"_s);
        QTest::keyClick(reply, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(reply, u"TaxError"_s);
        QTRY_VERIFY_WITH_TIMEOUT(reply->height() > oneLine, patience);
        QTest::keyClick(reply, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(team.run(id).rounds.size() == 4, patience);
        QCOMPARE(team.run(id).rounds.last().followUp.value_or(FollowUp()).text, "It says:\nTaxError");
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"A result did not pass");
    }

    void aPassedRoundIsNotDeniedWhenItsCommentGoesUnanswered()
    {
        const TeamFixture team;
        team.scriptLoop(u"echo 3 > price.txt"_s);
        const QString id = team.ok({"run", "Raise the price", "--yes"}).text("id");
        team.cadre({"comment", id, "Round it up"});
        const WindowDesk desk;
        VERIFY_SHOWS(desk, u"Round 1 passed, but what was asked for after it is not done.");
        screenshot(desk, u"comment-unanswered"_s);
    }

    void failedTaskIsReadAndRetriedFromTheGraph()
    {
        const TeamFixture team(TeamFixture::shopFiles(), priceCheck);
        team.scriptLoop(u"case $CADRE_TASK in slow) await go; echo done > slow.txt ;; "
                        "*) [ -e $SIGNALS/mended ] || { echo No ink; exit 1; }; echo 3 > price.txt ;; esac"_s,
                        u"plan \"$(task slow)\" \"$(task flaky)\""_s);
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        VERIFY_SHOWS(desk, u"Failed: 1");
        const auto *canvas = find<GraphCanvas>(desk);
        const QPoint flaky = canvas->mapFromScene(canvas->graph().tasks().last()->sceneBoundingRect().center());
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, flaky);
        TRY_CONTAINS(desk.log(), u"No ink");
        screenshot(desk, u"failed-task"_s);
        team.signal(u"mended"_s);
        click(desk, u"retryTask"_s);
        TRY_CONTAINS(find<LoopDiagram>(desk)->accessibleDescription(), u"Execute: 1 of 2 done");
        click(desk, u"cancelRun"_s);
        click(desk, u"confirm"_s);

        VERIFY_SHOWS(desk, u"Keep as a branch…");
        click(desk, u"bannerOffer"_s);
        QVERIFY(!visible(desk, u"merge"_s)->isEnabled());
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"Landed on cadre/change-the-shop");
        QCOMPARE(team.shell(u"shop"_s, u"git show cadre/change-the-shop:price.txt main:price.txt"_s), "3\n1");
    }

    void failedSessionSaysWhyAndCanBeTriedAgain()
    {
        const TeamFixture team;
        team.script(u"echo Out of ink >&2; exit 3"_s);
        const WindowDesk desk;
        QTest::keyClick(find<QComboBox>(desk, u"worker"_s), Qt::Key_Down);
        desk.fillIn(u"prompt"_s, u"Say <i>hello</i> & go"_s);
        click(desk, u"start"_s);
        VERIFY_SHOWS(desk, u"This run failed.");
        TRY_CONTAINS(desk.log(), u"Out of ink");
        screenshot(desk, u"failed"_s);
        team.script(u"echo Hello"_s);
        desk.takeNextStep(u"Try again"_s);
        desk.awaitNextStep(u"New request"_s);
        TRY_CONTAINS(desk.log(), u"Hello");
        QCOMPARE(newestRun(team).status, RunStatus::Succeeded);
    }
};

QTEST_MAIN(RunPageTest)
#include "run_page_test.moc"
