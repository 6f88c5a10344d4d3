#include "desktop/changes/diff_view.h"
#include "desktop/window_desk.h"
#include "support/standing_team.h"

namespace cadre::testing {

// The Inbox and the Triggers page, in the real window.
class InboxTest : public QObject
{
    Q_OBJECT

    static QString badgeOf(const WindowDesk &desk)
    {
        return find<QListWidget>(desk, u"sidebar"_s)
            ->findItems(u"Inbox"_s, Qt::MatchExactly)
            .first()
            ->data(Qt::UserRole + 1)
            .toString();
    }

private Q_SLOTS:
    void theCeosProposalIsApprovedAsADiff()
    {
        const StandingTeam team;
        team.script(addQuinn);
        const WindowDesk desk;
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"Nothing waits for you");
        screenshot(desk, u"inbox-empty"_s);
        desk.send(u"intent"_s, u"Add a QA agent for testing"_s);
        VERIFY_SHOWS(desk, u"I propose Quinn.");
        find<DiffView>(desk);
        TRY_EQUALS(badgeOf(desk), u"1"_s);
        screenshot(desk, u"inbox-proposal"_s);
        click(desk, u"approveWait"_s);
        TRY_EQUALS(team.read(u"company/team/agents.yaml"_s).contains("quinn"), true);
        TRY_EQUALS(badgeOf(desk), QString());
    }

    void aRunGoesFromPlanToLandingWithoutLeavingTheInbox()
    {
        const StandingTeam team;
        team.ok({"task", "add", "Choose a licence"});
        team.ok({"task", "block", "T-1", "MIT or <b>Apache</b>?"});
        const QString id = team.start(u"run"_s, {{"prompt", "Raise the price"}});
        const WindowDesk desk;
        desk.goTo(u"Inbox"_s);
        TRY_CONTAINS(desk.document(u"planPreview"_s), u"The aim of work");
        VERIFY_SHOWS(desk, u"MIT or <b>Apache</b>?");
        click(desk, u"pauseAll"_s);
        VERIFY_SHOWS(desk, u"Everything is paused.");
        screenshot(desk, u"inbox-paused"_s);
        click(desk, u"approveWait"_s);
        TRY_EQUALS(team.run(id).planApproved, true);
        QCOMPARE(team.run(id).sessions.size(), 1);

        click(desk, u"pauseAll"_s);
        VERIFY_SHOWS(desk, u"A result is ready to land");
        screenshot(desk, u"inbox-result"_s);
        desk.send(u"answerMatter"_s, u"MIT"_s);
        TRY_EQUALS(badgeOf(desk), u"1"_s);
        click(find(desk, u"resultMatter"_s), u"showChanges"_s);
        find<DiffView>(desk);
        click(find<QDialog>(desk), u"close"_s);
        click(find(desk, u"resultMatter"_s), u"approveMatter"_s);
        QTest::mouseClick(find<PrimaryButton>(find<QDialog>(desk)), Qt::LeftButton);
        TRY_EQUALS(team.read(u"shop/price.txt"_s), "3\n");
        VERIFY_SHOWS(desk, u"Nothing waits for you");
    }

    void aResultThatConflictsSaysSoAndCatchesUp()
    {
        const TeamFixture team;
        team.script(u"echo 3 > price.txt"_s);
        const QString id = team.ok({"run", "--quick", "Raise the price"}).text("id");
        team.shell(u"shop"_s, u"echo 2 > price.txt; git commit -qam Two"_s);
        const WindowDesk desk;
        desk.goTo(u"Inbox"_s);
        VERIFY_SHOWS(desk, u"A result is ready to land");
        click(desk, u"approveMatter"_s);
        click(desk, u"confirmLand"_s);
        VERIFY_SHOWS(desk, u"A result conflicts with its branch");
        QTRY_VERIFY_WITH_TIMEOUT(!visible<QDialog>(desk), patience);
        VERIFY_SHOWS(desk, u"conflicts in: price.txt");
        screenshot(desk, u"inbox-conflict"_s);
        QCOMPARE(team.ok({"inbox"}).json[0]["conflicts"], true);
        VERIFY_CONTAINS(team.shell(u"shop"_s, u"'%1/cadre' inbox"_s.arg(binFolder())),
                        QString("`cadre catch-up " + id));

        click(desk, u"catchUp"_s);
        VERIFY_SHOWS(desk, u"A result is ready to land");
        QCOMPARE(team.ok({"status", team.ok({"inbox"}).json[0]["run"].toString()})["branched_from"], id);
    }

    void theDesktopIsToldWhileTheUserIsElsewhere()
    {
        const StandingTeam team;
        team.ok({"task", "add", "Old"});
        team.ok({"task", "block", "T-1", "Known already"});
        const WindowDesk desk;
        TRY_EQUALS(badgeOf(desk), u"1"_s);
        desk.window()->hide();

        team.ok({"task", "add", "New"});
        team.ok({"task", "block", "T-2", "Is <a href='x'>this</a> right?"});
        TRY_CONTAINS(team.notified(), u"--\nA task is blocked\nT-2 New\nIs &lt;a href='x'&gt;this&lt;/a&gt; right?\n");
        QVERIFY(!team.notified().contains("Known"));
    }

    void triggersAreAddedEnabledAndTested()
    {
        const StandingTeam team;
        const WindowDesk desk;
        desk.goTo(u"Triggers"_s);
        VERIFY_SHOWS(desk, u"No schedules or webhooks yet");
        screenshot(desk, u"triggers-empty"_s);
        click(desk, u"addSchedule"_s);
        desk.fillIn(u"id"_s, u"new-year"_s);
        desk.fillIn(u"cron"_s, u"0 0 30 2 *"_s);
        VERIFY_SHOWS(desk, u"never be due");
        desk.fillIn(u"cron"_s, u"0 9 1 1 *"_s);
        desk.fillIn(u"timezone"_s, u"Asia/Tokyo"_s);
        desk.choose(u"agent"_s, u"Max"_s);
        desk.fillIn(u"prompt"_s, u"Raise the price for the new year"_s);
        VERIFY_SHOWS(desk, u"Next, by your clock");
        screenshot(find<QDialog>(desk), u"triggers-add"_s);
        click(desk, u"confirm"_s);
        VERIFY_SHOWS(desk, u"Off on this machine");
        QVERIFY(!visibleText(desk).contains(u"No schedules"));
        click(find(desk, u"trigger-new-year"_s), u"switchTrigger"_s);
        VERIFY_SHOWS(desk, u"0 9 1 1 * in Asia/Tokyo · next:");
        click(find(desk, u"trigger-new-year"_s), u"changeTrigger"_s);
        desk.fillIn(u"cron"_s, u"0 8 2 1 *"_s);
        screenshot(find<QDialog>(desk), u"triggers-change"_s);
        click(desk, u"confirm"_s);
        for (const char *part :
             {"0 8 2 1 * in Asia/Tokyo", "A session of Max", "for the new year", "Off on this machine"})
            VERIFY_SHOWS(desk, QLatin1String(part));
        QCOMPARE(team.cadre({"trigger", "set", "new-year", "--cron", "never"}).exitCode, 1);
        team.ok({"trigger", "set", "new-year", "--timezone", ""});
        QTRY_VERIFY_WITH_TIMEOUT(!visibleText(desk).contains(u"Tokyo"), patience);

        click(desk, u"addWebhook"_s);
        desk.fillIn(u"id"_s, u"alerts"_s);
        desk.fillIn(u"path"_s, u"/alerts"_s);
        desk.choose(u"agent"_s, u"Ops"_s);
        desk.fillIn(u"prompt"_s, u"Find out why {{payload.service}} is down"_s);
        click(desk, u"confirm"_s);
        click(find(desk, u"trigger-alerts"_s), u"testTrigger"_s);
        desk.fillIn(u"payload"_s, uR"({"service": "shop"})"_s);
        TRY_CONTAINS(find<QPlainTextEdit>(desk, u"preview"_s)->toPlainText(), u"Find out why \"shop\" is down");
        screenshot(find<QDialog>(desk), u"triggers-test"_s);
        QCOMPARE(team.runs(), QStringList());
        click(desk, u"confirm"_s);
        VERIFY_SHOWS(desk, u"alerts has started a run.");
        VERIFY_SHOWS(desk, u"Lately");
        screenshot(desk, u"triggers"_s);

        click(desk, u"mentionTrigger"_s);
        TRY_EQUALS(team.ok({"triggers"})["triggers"][1]["state"], "off");
        click(desk, u"startAtLogin"_s);
        TRY_EQUALS(team.ok({"triggers"})["starts_at_login"], true);
    }
};

} // namespace cadre::testing

QTEST_MAIN(cadre::testing::InboxTest)
#include "inbox_test.moc"
