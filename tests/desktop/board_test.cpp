#include "company/secret_store.h"
#include "desktop/board/post_view.h"
#include "desktop/board/tasks_tab.h"
#include "desktop/sample_board.h"
#include "desktop/window_desk.h"
#include "store/board_store.h"
#include "support/private_keyring.h"
#include "support/team_fixture.h"
#include "system/files.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace cadre;
using namespace cadre::testing;

namespace {

// The real window at its smallest usual size, on the Board page.
class BoardWindow : public WindowDesk
{
public:
    explicit BoardWindow(const TeamFixture &team) : WindowDesk(team.path("company"))
    {
        window()->resize(1280, 720);
        activate();
        goTo("Board");
    }

    // With no window manager, nothing else does.
    void activate() const
    {
        window()->activateWindow();
        if (!QTest::qWaitForWindowActive(window(), patience))
            must<void>(fail(u"The window never became active."_s));
    }

    QListView *column(const QString &status) const { return find<QListView>(window(), "column-" + status); }

    QString idsIn(const QString &status) const
    {
        QStringList ids;
        const QAbstractItemModel *cards = column(status)->model();
        for (int row = 0; row < cards->rowCount(); ++row)
            ids << cards->index(row, 0).data().toString().section(' ', 0, 0);
        return ids.join(' ');
    }

    void clickRow(const QString &list, const QString &start) const
    {
        auto *view = find<QListView>(window(), list);
        const QModelIndex row = rowOf(view, start);
        view->scrollTo(row);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(row).center());
    }

    // Returns whether the column took it.
    bool drag(const QString &id, const QString &from, const QString &to) const
    {
        const std::unique_ptr<QMimeData> card(column(from)->model()->mimeData({rowOf(column(from), id + ' ')}));
        return dropData(column(to)->viewport(), *card, column(to)->viewport()->rect().center(), Qt::MoveAction);
    }

    // To whatever has the focus.
    void press(const QList<Qt::Key> &keys, Qt::KeyboardModifiers modifiers = {}) const
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(window()->focusWidget(), key, modifiers);
    }

    QString posts() const { return sweptText(find<PostView>(window())); }

private:
    static QModelIndex rowOf(const QListView *view, const QString &start)
    {
        QModelIndexList rows;
        const auto listed = [&] {
            return !(rows = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, start)).isEmpty();
        };
        if (!QTest::qWaitFor(listed, patience))
            must<void>(fail(view->objectName() + " never listed " + start));
        return rows.first();
    }
};

BoardTask stored(const TeamFixture &team, const QString &id)
{
    const Board board = must(loadBoard(team.paths()));
    return board.task(id) ? *board.task(id) : BoardTask();
}

} // namespace

#define TRY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patience)

class BoardPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTaskIsAddedEditedAndKeepsItsHistory()
    {
        const TeamFixture team;
        const BoardWindow desk(team);
        VERIFY_SHOWS(desk, "No tasks yet");
        screenshot(desk, "board-empty");
        team.ok({"task", "add", "Pick a format"});
        TRY_EQUAL(desk.idsIn("backlog"), "T-1");

        click(desk, "addToBoard");
        desk.fillIn("taskTitle", "Export <b>orders</b>");
        desk.fillIn("taskDescription", "One row <img src=x> each");
        desk.choose("taskPriority", "High");
        find<QPushButton>(desk, "taskReviewers")->menu()->actions().last()->trigger();
        desk.send("taskDependsOn", "T-9");
        VERIFY_SHOWS(desk, "no task \"T-9\"");
        screenshot(find<QDialog>(desk), "board-task-form");
        desk.send("taskDependsOn", "t-1");
        TRY_EQUAL(desk.idsIn("backlog"), "T-2 T-1");
        TRY_CONTAINS(desk.document("taskText"), "One row <img src=x> each");
        VERIFY_SHOWS(desk, "Export <b>orders</b>");
        QCOMPARE(stored(team, "T-2").reviewers, QStringList{"user"});
        QCOMPARE(stored(team, "T-2").project, "shop"); // the only one
        click(desk, "taskStep1");
        VERIFY_SHOWS(desk, "depends on what is not done yet: T-1");

        click(desk, "editTask");
        team.ok({"task", "set", "T-2", "--description", "Changed meanwhile"});
        desk.send("taskTitle", "Export orders");
        TRY_CONTAINS(desk.document("taskText"), "You changed its title");
        QCOMPARE(stored(team, "T-2").description, "Changed meanwhile");
        desk.choose("panelAssignee", "Max");
        TRY_EQUAL(desk.idsIn("assigned"), "T-2");
        desk.send("taskNote", "Semicolons, please");
        TRY_CONTAINS(desk.document("taskText"), "Semicolons, please");
        VERIFY_CONTAINS(desk.document("taskText"), "You assigned it to Max");
        screenshot(desk, "board-task");

        desk.fillIn("taskNote", "Half a thought");
        desk.clickRow("taskLinks", "Depends on T-1");
        TRY_EQUAL(find<QListWidget>(desk, "taskLinks")->item(0)->text(), "Needed by T-2: Export orders");
        QCOMPARE(find<QPlainTextEdit>(desk, "taskNote")->toPlainText(), "");
        desk.clickRow("column-assigned", "T-2");
        QCOMPARE(find<QPlainTextEdit>(desk, "taskNote")->toPlainText(), "Half a thought");
    }

    void aDropAsksForWhatTheColumnNeeds()
    {
        const TeamFixture team;
        team.ok({"task", "add", "Export orders"});
        const BoardWindow desk(team);
        QVERIFY(!dropData(desk.column("done")->viewport(), QMimeData(), {}, Qt::MoveAction));
        QVERIFY(desk.drag("T-1", "backlog", "assigned"));
        click(desk, "cancel");
        QCOMPARE(desk.idsIn("backlog"), "T-1");
        QVERIFY(desk.drag("T-1", "backlog", "assigned"));
        desk.choose("assignTo", "Max");
        click(desk, "confirm");

        QVERIFY(desk.drag("T-1", "assigned", "blocked"));
        desk.fillIn("reason", "Needs a key");
        click(desk, "confirm");
        desk.clickRow("column-blocked", "T-1");
        TRY_CONTAINS(desk.document("taskText"), "Blocked, and waits for you\nNeeds a key");
        screenshot(desk, "board-blocked");
        click(desk, "taskStep1");
        desk.fillIn("note", "It is in the keyring");
        click(desk, "confirm");

        QVERIFY(desk.drag("T-1", "assigned", "review"));
        VERIFY_SHOWS(desk, "Send back…");
        click(desk, "taskStep2");
        desk.fillIn("reason", "No header row");
        click(desk, "confirm");
        QVERIFY(desk.drag("T-1", "assigned", "review"));
        VERIFY_SHOWS(desk, "Approve");
        QVERIFY(desk.drag("T-1", "review", "done"));
        TRY_EQUAL(stored(team, "T-1").status, TaskStatus::Done);
        QStringList acts;
        for (const TaskChange &change : stored(team, "T-1").history)
            acts << nameOf(change.action) + ' ' + nameOf(change.to);
        QCOMPARE(acts.join(", "), "created backlog, updated assigned, blocked blocked, unblocked assigned, updated "
                                  "review, rejected assigned, updated review, approved done");
    }

    void keysDoWhatTheMouseDoes()
    {
        const TeamFixture team;
        for (const char *title : {"One", "Two"})
            team.ok({"task", "add", title});
        const BoardWindow desk(team);
        TRY_EQUAL(desk.idsIn("backlog"), "T-1 T-2");
        find(desk, "priorityFilter")->setFocus();
        desk.press({Qt::Key_Tab, Qt::Key_Down});
        desk.press({Qt::Key_Up}, Qt::ControlModifier);
        TRY_EQUAL(desk.idsIn("backlog"), "T-2 T-1");

        desk.press({Qt::Key_Space, Qt::Key_Right, Qt::Key_Escape, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right});
        VERIFY_SHOWS(desk, "Moving T-2 to In progress");
        screenshot(desk, "board-carrying");
        desk.press({Qt::Key_Space});
        QCOMPARE(desk.idsIn("in_progress"), "T-2"); // before the orchestrator has answered
        QCOMPARE(desk.window()->focusWidget(), desk.column("in_progress"));
        TRY_EQUAL(stored(team, "T-2").status, TaskStatus::InProgress);

        desk.press({Qt::Key_Space, Qt::Key_Right, Qt::Key_Return});
        desk.fillIn("reason", "No key");
        click(desk, "confirm");
        TRY_EQUAL(desk.idsIn("blocked"), "T-2");
        QTRY_VERIFY_WITH_TIMEOUT(!visible<QDialog>(desk), patience);
        desk.activate();
        QCOMPARE(desk.window()->focusWidget(), desk.column("blocked"));
        desk.press({Qt::Key_Left, Qt::Key_Return});
        VERIFY_SHOWS(find(desk, "taskPanel"), "One");
        desk.press({Qt::Key_Escape});
        QVERIFY(!visible(desk, "taskPanel"));
        QCOMPARE(stored(team, "T-2").history.size(), 4);
    }

    void aRefusedMoveIsUndoneAndExplained()
    {
        const TeamFixture team;
        team.ok({"task", "add", "One"});
        const BoardWindow desk(team);
        TRY_EQUAL(desk.idsIn("backlog"), "T-1");
        team.write("company/company.yaml", "name: [");
        QVERIFY(desk.drag("T-1", "backlog", "review"));
        VERIFY_SHOWS(find<TasksTab>(desk), "company.yaml");
        QCOMPARE(desk.idsIn("backlog"), "T-1");
    }

    void aTaskRunsAndItsAgentsTalkOnTheRunsPage()
    {
        const TeamFixture team;
        team.scriptLoop(R"(if [ $CADRE_TASK = api ] && [ ! -e api ]; then
                               echo '{"content": "price(item) gives <b>cents</b>"}' | cadre tool note
                               echo '{"channel": "till", "content": "Call price(), as T-1 says"}' | cadre tool message
                               await go; echo 3 > price.txt
                           fi; touch $CADRE_TASK)",
                        R"sh(plan "$(task api '"teammates": ["till"]')" "$(task till)")sh");
        team.ok({"task", "add", "Raise the price"});
        const BoardWindow desk(team);
        desk.clickRow("column-backlog", "T-1");
        click(desk, "taskStep1");
        click(desk, "startAskFirst");
        screenshot(find<QDialog>(desk), "board-start");
        click(desk, "confirm");
        TRY_EQUAL(must(loadBoard(team.paths())).posts.size(), 1);
        const QString run = stored(team, "T-1").runs.first();
        QTRY_VERIFY_WITH_TIMEOUT(visible(desk, "runTabs"), patience); // the page is blank until the run has loaded
        QTRY_VERIFY_WITH_TIMEOUT((desk.openTab("Teamwork"), visible(desk, "notes")), patience);
        TRY_CONTAINS(desk.document("notes"), "interface-api\nMax, in the task api\nprice(item) gives <b>cents</b>");
        TRY_CONTAINS(desk.posts(), "api → till");
        desk.send("post", "Whole cents only");
        TRY_CONTAINS(desk.posts(), "Whole cents only");
        // The board has it before the run does.
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(team.run(run).messages, u"Whole cents only"_s, &Message::text) > 0,
                                 patience);
        screenshot(desk, "run-teamwork");

        desk.goTo("Board");
        TRY_EQUAL(desk.idsIn("in_progress"), "T-1");
        team.signal("go");
        TRY_EQUAL(desk.idsIn("review"), "T-1");
        screenshot(desk, "board-review");
        click(desk, "taskStep1");
        TRY_EQUAL(find<QListWidget>(desk, "sidebar")->currentItem()->text(), "Raise the price");
        team.ok({"land", run});
        desk.goTo("Board");
        TRY_EQUAL(desk.idsIn("done"), "T-1");
    }

    void theUserJoinsChannelsAndDirectMessages()
    {
        const TeamFixture team;
        team.script(R"(echo '{"channel": "user", "content": "Is <i>tax</i> in __total__?"}' | cadre tool message)");
        {
            const BoardWindow desk(team);
            desk.openTab("Messages");
            screenshot(desk, "board-no-messages");
            desk.send("post", "Morning, @max");
            TRY_CONTAINS(desk.posts(), "waits for Max\nMorning, @max");
            team.ok({"dispatch", "Ask", "--agent", "max", "--wait"});
            TRY_CONTAINS(desk.posts(), "reached Max");
            TRY_EQUAL(find<QTabBar>(desk)->tabText(1), "Messages (1 new)");

            desk.fillIn("post", "For everyone");
            desk.clickRow("channels", "Max");
            TRY_CONTAINS(desk.posts(), "Is <i>tax</i> in __total__?");
            TRY_EQUAL(find<QTabBar>(desk)->tabText(1), "Messages");
            QCOMPARE(find<QPlainTextEdit>(desk, "post")->toPlainText(), "");
            desk.send("post", "It is");
            TRY_CONTAINS(desk.posts(), "It is");
            QCOMPARE(must(loadBoard(team.paths())).posts.last().channel, "dm-max");
            screenshot(desk, "board-direct");

            find<QPlainTextEdit>(desk, "post")->setPlainText(QString(20'001, 'x'));
            click(desk, "sendMessage");
            VERIFY_SHOWS(desk, "longer than 20000");
            QCOMPARE(find<QPlainTextEdit>(desk, "post")->toPlainText().size(), 20'001);

            click(desk, "addToBoard");
            desk.fillIn("firstPost", "We ship on Friday");
            desk.send("channelName", "Next release");
            VERIFY_SHOWS(desk, "#next-release");
            TRY_CONTAINS(desk.posts(), "We ship on Friday");
            TRY_CONTAINS(QString::fromUtf8(readFile(team.paths().data() + "/messages-read.json").value_or("")),
                         "next-release");
        }
        const BoardWindow again(team);
        again.openTab("Messages");
        TRY_CONTAINS(again.posts(), "Morning");
        QCOMPARE(find<QTabBar>(again)->tabText(1), "Messages");
    }

    void pinsStandInTheirGroups()
    {
        const TeamFixture team;
        team.ok({"task", "add", "Export orders"});
        const BoardWindow desk(team);
        desk.openTab("Pins");
        VERIFY_SHOWS(desk, "Nothing is pinned");
        screenshot(desk, "board-no-pins");
        team.ok({"pin", "add", "The export", "--type", "progress", "--progress", "40", "--task-id", "T-1",
                 "--expires-in", "90"});
        team.ok({"pin", "add", "Payments <b>fail</b>", "--group", "alerts", "--type", "error", "--content",
                 "One in twenty, since the provider changed its certificate on Monday."});
        team.ok({"pin", "add", "Version 2 is out", "--type", "success"});
        click(desk, "addToBoard");
        desk.fillIn("pinGroup", "Sales");
        screenshot(find<QDialog>(desk), "board-pin-form");
        desk.send("pinTitle", "Forty orders today");
        find(desk, "pin-P-4");
        QVERIFY(visibleText(desk).contains(
            QRegularExpression("(?s)Alerts\n.*Payments <b>fail.*Overview\n.*40%.*Sales\n.*Forty")));
        screenshot(desk, "board-pins");

        click(find(desk, "pin-P-1"), "editPin");
        desk.send("pinTitle", "The CSV export");
        VERIFY_SHOWS(desk, "The CSV export");
        const Pin edited = must(loadBoard(team.paths())).pins.first();
        QVERIFY(edited.progress == 40 && edited.task == "T-1" && edited.expiresAt != 0 && edited.group == "overview");
        click(find(desk, "pin-P-2"), "removePin");
        click(desk, "confirm");
        QTRY_VERIFY_WITH_TIMEOUT(!visibleText(desk).contains("Alerts"), patience);
        team.write("company/dashboard/groups.yaml", "groups: [{id: overview, title: At a glance}]");
        VERIFY_SHOWS(desk, "At a glance");
        click(find(desk, "pin-P-1"), "pinTask");
        VERIFY_SHOWS(find(desk, "taskPanel"), "Export orders");
    }

    void aFullBoardKeepsItsPlaceAndIsSearched()
    {
        const TeamFixture team;
        team.killOrchestrator();
        writeSampleBoard(team.paths(), 800, 3000);
        const BoardWindow desk(team);
        QListView *backlog = desk.column("backlog");
        TRY_EQUAL(backlog->model()->rowCount(), 200);
        screenshot(desk, "board-full");
        backlog->verticalScrollBar()->setValue(backlog->verticalScrollBar()->maximum() / 2);
        const QString top = backlog->indexAt({20, 5}).data().toString();
        team.ok({"task", "add", "The site is down", "--priority", "critical"});
        TRY_EQUAL(backlog->model()->rowCount(), 201);
        QCOMPARE(backlog->indexAt({20, 5}).data().toString(), top);
        desk.clickRow("column-blocked", "T-21 ");
        screenshot(desk, "board-full-task");

        desk.fillIn("taskSearch", "ticket 777x");
        QCOMPARE(desk.idsIn("backlog"), "T-777");
        desk.choose("priorityFilter", "Low");
        VERIFY_SHOWS(desk, "No task matches");

        desk.openTab("Messages");
        TRY_CONTAINS(desk.posts(), "(2999x)");
        screenshot(desk, "board-messages");
        QTest::keyClick(find<PostView>(desk), Qt::Key_Home);
        team.ok({"message", "send", "general", "T-801 comes first"});
        desk.clickRow("channels", "general");
        VERIFY_CONTAINS(desk.posts(), "(1x)");
        desk.fillIn("postSearch", "comes first");
        TRY_CONTAINS(desk.posts(), "T-801 comes first");
        auto *posts = find<PostView>(desk);
        QTest::mouseClick(posts->viewport(), Qt::LeftButton, {}, {64, 8 + posts->fontMetrics().height() * 3 / 2});
        VERIFY_SHOWS(find(desk, "taskPanel"), "The site is down");
        TRY_EQUAL(backlog->model()->rowCount(), 201);
    }

    void aSecretGoesToTheKeyringAlone()
    {
        const TeamFixture team;
        const BoardWindow desk(team);
        const PrivateKeyring keyring(team);
        const QString root = team.paths().root();
        const auto kept = [&] { return secretValue(root, {"billing"}, currentEnvironment()).value_or("nothing"); };
        team.ok({"secret", "set", "webhook"}, "other");
        desk.goTo("Settings");
        desk.openTab("Secrets");
        VERIFY_SHOWS(desk, "No agent can use it");

        click(desk, "addSecret");
        desk.fillIn("secretValue", "open-sesame");
        desk.fillIn("secretHosts", "billing.example");
        find<QPushButton>(desk, "secretAgents")->menu()->actions().first()->trigger();
        desk.send("secretName", "webhook");
        VERIFY_SHOWS(desk, "There is a secret webhook already");
        screenshot(find<QDialog>(desk), "secret-form");
        desk.send("secretName", "billing");
        VERIFY_SHOWS(desk, "may send it to billing.example");
        QCOMPARE(kept(), "open-sesame");
        QCOMPARE(team.shell({}, "grep -rlaD skip open-sesame . || true"), "");
        screenshot(desk, "secrets");

        click(find(desk, "secret-billing"), "editSecret");
        QCOMPARE(find<QLineEdit>(desk, "secretValue")->text(), "");
        desk.send("secretHosts", "pay.example");
        VERIFY_SHOWS(desk, "may send it to pay.example");
        QCOMPARE(kept(), "open-sesame");
        QCOMPARE(must(secretNamed(root, "billing")).agents.size(), 1);
        click(find(desk, "secret-billing"), "deleteSecret");
        click(desk, "confirm");
        QTRY_VERIFY_WITH_TIMEOUT(!visible(desk, "secret-billing"), patience);
        QCOMPARE(kept(), "nothing");
    }
};

QTEST_MAIN(BoardPageTest)
#include "board_test.moc"
