#include "desktop/gui.h"

#include "desktop/common/flat_style.h"
#include "desktop/common/theme.h"
#include "desktop/sample_graphs.h"

#include "desktop/graph/graph_canvas.h"
#include "desktop/graph/task_dialog.h"
#include "desktop/graph/timeline.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolButton>

using namespace cadre;
using namespace cadre::testing;

namespace {

Plan diamondPlan()
{
    return {.summary = "Export",
            .tasks = {{.id = "schema", .title = "Schema", .ownedFiles = {"src/schema.py"}},
                      {.id = "export", .title = "Export", .dependsOn = {"schema"}},
                      {.id = "tests", .title = "Tests", .agent = "quinn", .dependsOn = {"schema"}},
                      {.id = "docs", .title = "Docs", .agent = "dana", .dependsOn = {"export", "tests"}}}};
}

Plan planOfTwelve()
{
    const auto task = [](const char *id, const char *title, const char *agent, const QStringList &dependsOn) {
        return Task{
            .id = id, .title = title, .agent = agent, .ownedFiles = {u"tests/%1/**"_s.arg(id)}, .dependsOn = dependsOn};
    };
    return {.tasks = {task("schema", "Add the orders schema", "", {}), task("flags", "Add a feature flag", "dana", {}),
                      task("query", "Stream orders by date", "", {"schema"}),
                      task("migrate", "Write the migration", "dana", {"schema"}),
                      task("fixtures", "Make test fixtures", "quinn", {"schema"}),
                      task("csv", "Write CSV with quoting and time zones", "", {"query"}),
                      task("button", "Add the Export button", "dana", {"flags"}),
                      task("rollback", "Test the rollback", "quinn", {"migrate", "fixtures"}),
                      task("api", "Serve /orders.csv", "", {"csv", "flags"}),
                      task("unit", "Test the writer", "quinn", {"csv", "fixtures"}),
                      task("e2e", "Test it end to end", "quinn", {"api", "button"}),
                      task("docs", "Document the export", "dana", {"api", "rollback"})}};
}

// A panel on screen, with the window's part played: edits are put on record when the test says so.
struct ShownGraph {
    explicit ShownGraph(GraphContent given) : content(std::move(given))
    {
        panel.resize(1000, 380);
        panel.setContent(content);
        panel.show();
        panel.activateWindow();
        canvas->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        QObject::connect(&panel, &GraphPanel::planEdited, [this](const Plan &plan) { edits.append(plan); });
    }

    QPoint at(const char *id) const { return canvas->mapFromScene(canvas->graph().task(id)->box().center()); }
    void clickAt(const QPoint &point) const { QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, point); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { QTest::keyClick(canvas, key, modifiers); }

    void drag(const QPoint &from, const QPoint &to) const
    {
        QTest::mousePress(canvas->viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(canvas->viewport(), to);
        QTest::mouseRelease(canvas->viewport(), Qt::LeftButton, {}, to);
    }

    void link(const char *from, const char *to) const
    {
        drag(canvas->mapFromScene(canvas->graph().task(from)->handle()), at(to));
    }

    void pickAgent(const char *tool, int index) const
    {
        QMenu *menu = find<QToolButton>(&panel, tool)->defaultAction()->menu();
        menu->popup({});
        menu->setActiveAction(menu->actions().at(index));
        QTest::keyClick(menu, Qt::Key_Return);
        panel.window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(panel.window()));
    }

    void record(const Plan &plan)
    {
        content.plan = plan;
        panel.setContent(content);
    }

    GraphContent content;
    GraphPanel panel;
    GraphCanvas *canvas = panel.findChild<GraphCanvas *>();
    QList<Plan> edits;
};

RunState runWithAPause()
{
    RunState run{.spec = {.id = "run"}};
    const auto add = [&](const char *agent, Phase phase, const char *task, int start, int end, Outcome outcome) {
        const qint64 origin = sampleMoment + (phase == Phase::Plan ? 0 : 8 * 3'600'000);
        run.sessions.append({.id = u"s%1"_s.arg(run.sessions.size() + 1),
                             .round = 1,
                             .phase = phase,
                             .task = task,
                             .agent = agent,
                             .startedAt = origin + start * 1000LL,
                             .endedAt = origin + end * 1000LL,
                             .outcome = outcome});
    };
    add("dana", Phase::Plan, "", 0, 70, Outcome::Succeeded);
    add("max", Phase::Execute, "schema", 0, 90, Outcome::Succeeded);
    add("max", Phase::Execute, "export", 92, 300, Outcome::Succeeded);
    add("max", Phase::Execute, "migrate", 93, 180, Outcome::Succeeded);
    add("quinn", Phase::Execute, "tests", 94, 170, Outcome::Crashed);
    add("quinn", Phase::Execute, "tests", 185, 310, Outcome::Succeeded);
    add("dana", Phase::Review, "", 372, 450, Outcome::Succeeded);
    const qint64 checked = run.sessions[5].endedAt + 1000;
    run.checks.append(
        {.id = "c1", .round = 1, .startedAt = checked, .endedAt = checked + 60'000, .outcome = Outcome::Succeeded});
    return run;
}

} // namespace

class GraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyFlatStyle(); }

    void nothingOverlapsAndEveryLinkPointsRight()
    {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            const Dependencies dependencies = dependenciesOf(randomPlan(int(seed) * 5, seed).tasks);
            const GraphLayout layout = layOutGraph(dependencies);
            qsizetype links = 0;
            for (int task = 0; task < dependencies.size(); ++task) {
                links += dependencies[task].size();
                for (int other = 0; other < task; ++other)
                    QVERIFY(!layout.nodes[task].intersects(layout.nodes[other]));
            }
            QCOMPARE(layout.edges.size(), links);
            for (const EdgeRoute &edge : layout.edges) {
                QVERIFY(layout.nodes[edge.from].right() < layout.nodes[edge.to].left());
                for (const QRectF &node : layout.nodes)
                    QVERIFY(!crosses(edge.path, node));
            }
        }
    }

    void aTreeHasNoCrossingsInAnyOrder()
    {
        QCOMPARE(layOutGraph({{}, {}, {}, {2}, {0}, {1}, {0}, {2}, {6}, {3}, {5}, {4}}).crossings, 0);
        QCOMPARE(layOutGraph({{}, {}, {0, 1}, {0, 1}}).crossings, 1);
    }

    void aWideFanBecomesABlock()
    {
        Dependencies fan(200, {0});
        fan.first().clear();
        for (int task = 1; task < 199; ++task)
            fan.last() << task;
        const QSizeF size = layOutGraph(fan).size;
        QVERIFY2(size.height() < size.width(), qPrintable(QString::number(size.height())));
    }

    void aCycleStillGetsALayout() { QCOMPARE(layOutGraph({{2}, {0}, {1}}).edges.size(), 2); }

    void theCriticalPathFollowsTheLongestWork()
    {
        const Dependencies diamond = dependenciesOf(diamondPlan().tasks);
        QCOMPARE(criticalPath(diamond, {5, 9, 2, 1}), (QList{0, 1, 3}));
        QCOMPARE(criticalPath(diamond, {5, 2, 9, 1}), (QList{0, 2, 3}));
    }

    void everyTaskIsInSightAtFirst_data()
    {
        QTest::addColumn<GraphContent>("content");
        GraphContent twelve = graphOf(planOfTwelve(), GraphMode::Steer, 4);
        twelve.tasks[4].state = WorkState::Failed;
        twelve.tasks[4].note = "The agent exited with code 1";
        twelve.tasks[7].state = twelve.tasks[9].state = WorkState::Blocked;
        twelve.tasks[7].note = twelve.tasks[9].note = "Blocked by fixtures";
        QTest::newRow("1") << graphOf({.tasks = {planOfTwelve().tasks[0]}}, GraphMode::Steer);
        QTest::newRow("12") << twelve;
        QTest::newRow("12-edit") << graphOf(planOfTwelve(), GraphMode::Edit);
        QTest::newRow("200") << graphOf(randomPlan(200, 1), GraphMode::Steer, 80);
        QTest::newRow("200-tangle") << graphOf(randomPlan(200, 1, 200), GraphMode::Steer, 20);
        Plan fan = randomPlan(200, 1);
        for (Task &task : fan.tasks)
            task.dependsOn = {"t0"};
        fan.tasks.first().dependsOn.clear();
        for (const Task &task : fan.tasks.mid(1, 198))
            fan.tasks.last().dependsOn << task.id;
        QTest::newRow("200-fan") << graphOf(fan, GraphMode::Steer, 80);
    }

    void everyTaskIsInSightAtFirst()
    {
        QFETCH(const GraphContent, content);
        ShownGraph shown(content);
        QCOMPARE(shown.canvas->graph().tasks().size(), content.tasks.size());
        for (const TaskItem *item : shown.canvas->graph().tasks())
            QVERIFY(shown.canvas->viewport()->rect().contains(shown.canvas->mapFromScene(item->box()).boundingRect()));
        screenshot(&shown.panel, u"graph-"_s + QTest::currentDataTag());
    }

    void aTaskSaysHowItGoes()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Steer, 1));
        const GraphScene &graph = shown.canvas->graph();
        VERIFY_CONTAINS(graph.task("schema")->description(), u"Done · Max · sonnet · 59 s · $0.06"_s);
        VERIFY_CONTAINS(graph.task("tests")->description(), u"Running · Quinn · haiku · 42 s"_s);
        VERIFY_CONTAINS(graph.task("export")->description(), u"critical path"_s);
        shown.clickAt(shown.at("docs"));
        VERIFY_SHOWS(&shown.panel, u"docs: Waits for export"_s);
        click(&shown.panel, "criticalPath");
        QVERIFY(!graph.task("export")->description().contains("critical path"));
    }

    void mouseAndKeysSelect()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::View));
        QStringList selected;
        connect(&shown.panel, &GraphPanel::taskSelected, [&](const QString &id) { selected << id; });
        shown.clickAt(shown.at("export"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Escape, Qt::Key_Right})
            shown.press(key);
        shown.panel.selectTask("tests");
        shown.panel.setContent(graphOf(diamondPlan(), GraphMode::View, 2));
        QCOMPARE(selected, (QStringList{"export", "tests", "docs", "", "schema"}));
        QCOMPARE(shown.panel.selectedTask(), "tests");
    }

    void zoomAndPanOutliveAnUpdate()
    {
        ShownGraph shown(graphOf(randomPlan(200, 1), GraphMode::Steer, 80));
        const double fitted = shown.canvas->zoom();
        QTest::mouseDClick(shown.canvas->viewport(), Qt::LeftButton, {}, shown.at("t84"));
        QCOMPARE(shown.panel.selectedTask(), "t84");
        QVERIFY(shown.canvas->zoom() >= 1);
        screenshot(&shown.panel, "graph-200-near");

        const QPoint before = shown.at("t84");
        shown.drag({300, 150}, {340, 170});
        shown.panel.setContent(graphOf(randomPlan(200, 1), GraphMode::Steer, 81));
        QCOMPARE(shown.at("t84"), before + QPoint(40, 20));
        for (int step = 0; step < 4; ++step)
            shown.press(Qt::Key_Minus);
        QVERIFY(shown.canvas->zoom() < 0.6);
        screenshot(&shown.panel, "graph-200-middle");
        shown.press(Qt::Key_0);
        QCOMPARE(shown.canvas->zoom(), fitted);
    }

    void linksAreDrawnRemovedAndUndone()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        shown.link("docs", "schema");
        VERIFY_SHOWS(&shown.panel, u"cycle"_s);
        QVERIFY(shown.edits.isEmpty());

        const QPoint start = shown.canvas->mapFromScene(shown.canvas->graph().task("tests")->handle());
        const QRectF docs = shown.canvas->graph().task("docs")->box();
        shown.clickAt((start + shown.canvas->mapFromScene(docs.left(), docs.center().y())) / 2);
        VERIFY_SHOWS(&shown.panel, u"docs waits for tests"_s);
        shown.press(Qt::Key_Delete);
        QCOMPARE(shown.edits.last().task("docs")->dependsOn, QStringList{"export"});
        shown.link("export", "tests");
        QCOMPARE(shown.edits.last().task("tests")->dependsOn, (QStringList{"schema", "export"}));

        shown.press(Qt::Key_Z, Qt::ControlModifier);
        click(&shown.panel, "undo");
        QCOMPARE(shown.edits.last(), diamondPlan());
        click(&shown.panel, "redo");
        QCOMPARE(shown.edits.last(), shown.edits.first());
    }

    void aTaskIsRenamedInPlaceAndRemoved()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        shown.clickAt(shown.at("export"));
        for (const Qt::Key end : {Qt::Key_Escape, Qt::Key_Return}) {
            shown.press(Qt::Key_F2);
            auto *field = find<QLineEdit>(&shown.panel, "renameTask");
            QTest::keyClicks(field, "Export - in 0 steps");
            QTest::keyClick(field, end);
            QTRY_VERIFY(!visible(&shown.panel, "renameTask"));
        }
        QCOMPARE(shown.edits.size(), 1);
        QCOMPARE(shown.edits.last().task("export")->title, "Export - in 0 steps");
        QVERIFY(!visible<TaskDialog>(&shown.panel));

        click(&shown.panel, "removeSelection");
        QVERIFY(!shown.edits.last().task("export"));
        QCOMPARE(shown.edits.last().task("docs")->dependsOn, (QStringList{"tests", "schema"}));
        QCOMPARE(shown.panel.selectedTask(), "");
    }

    void aNewTaskMustFitThePlan()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        shown.clickAt(shown.at("docs"));
        click(&shown.panel, "addTask");
        auto *dialog = find<TaskDialog>(&shown.panel);
        click(dialog, "saveTask");
        VERIFY_SHOWS(dialog, u"has no title"_s);
        QTest::keyClicks(find<QLineEdit>(dialog, "taskTitle"), "Announce it");
        QTest::keyClicks(find<QPlainTextEdit>(dialog, "taskOwnedFiles"), " NEWS.md ");
        screenshot(dialog, "task-dialog");
        click(dialog, "saveTask");
        const Task added{.id = "task-5",
                         .title = "Announce it",
                         .description = "Announce it",
                         .ownedFiles = {"NEWS.md"},
                         .dependsOn = {"docs"}};
        QCOMPARE(shown.edits.last().tasks.last(), added);
        QCOMPARE(shown.panel.selectedTask(), "task-5");
    }

    void aNewIdIsFollowedByDependants()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        QTest::mouseDClick(shown.canvas->viewport(), Qt::LeftButton, {}, shown.at("export"));
        auto *dialog = find<TaskDialog>(&shown.panel);
        QCOMPARE(find<QListWidget>(dialog, "taskDependencies")->count(), 2); // not docs, which would make a cycle
        auto *id = find<QLineEdit>(dialog, "taskId");
        id->selectAll();
        QTest::keyClicks(id, "tests");
        click(dialog, "saveTask");
        VERIFY_SHOWS(dialog, u"Another task has the id"_s);
        QTest::keyClicks(id, "2");
        click(dialog, "saveTask");
        QCOMPARE(shown.edits.last().task("docs")->dependsOn, (QStringList{"tests2", "tests"}));
    }

    void aPlanWithAProblemIsHeldBack()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        shown.clickAt(shown.at("schema"));
        shown.pickAgent("assignTask", 1);
        VERIFY_SHOWS(&shown.panel, u"outside the scope of quinn"_s);
        screenshot(&shown.panel, "graph-problem");
        QVERIFY(shown.edits.isEmpty());
        QVERIFY(shown.panel.hasUnsavedEdits());

        shown.pickAgent("assignTask", 2);
        QCOMPARE(shown.edits.last().task("schema")->agent, "dana");
        QVERIFY(!visibleText(&shown.panel).contains("outside the scope"));
    }

    void theRecordMayLagBehindTheEdits()
    {
        ShownGraph shown(graphOf(diamondPlan(), GraphMode::Edit));
        const QSignalSpy unsaved(&shown.panel, &GraphPanel::unsavedEditsChanged);
        for (const char *id : {"docs", "tests"}) {
            shown.clickAt(shown.at(id));
            shown.press(Qt::Key_Delete);
        }
        shown.record(shown.edits[0]);
        QCOMPARE(shown.canvas->graph().tasks().size(), 2);
        QVERIFY(shown.panel.hasUnsavedEdits());
        shown.record(shown.edits[1]);
        QCOMPARE(unsaved.mid(0), (QList<QVariantList>{{true}, {false}}));
        QVERIFY(visible(&shown.panel, "undo")->isEnabled());

        shown.record(planOfTwelve());
        QCOMPARE(shown.canvas->graph().tasks().size(), 12);
        QVERIFY(!visible(&shown.panel, "undo")->isEnabled());
    }

    void aRunIsSteeredButNotEdited()
    {
        GraphContent content = graphOf(diamondPlan(), GraphMode::Steer, 1);
        content.tasks[2].state = WorkState::Failed;
        ShownGraph shown(content);
        QStringList asked;
        connect(&shown.panel, &GraphPanel::taskActionRequested,
                [&](const QString &id, TaskAction action, const QString &agent) {
                    asked << (nameOf(action) + u' ' + id + u' ' + agent).trimmed();
                });
        connect(&shown.panel, &GraphPanel::messageRequested,
                [&](const QString &id, const QString &text) { asked << id + ": " + text; });

        shown.clickAt(shown.at("tests"));
        click(&shown.panel, "retryTask");
        click(&shown.panel, "skipTask");
        shown.pickAgent("reassignTask", 0);
        shown.clickAt(shown.at("export"));
        click(&shown.panel, "cancelTask");
        QVERIFY(!visible(&shown.panel, "retryTask"));
        click(&shown.panel, "messageTask");
        screenshot(&shown.panel, "graph-steer");
        QTest::keyClicks(find<QPlainTextEdit>(&shown.panel, "taskMessage"), "Use UTC\r");
        shown.press(Qt::Key_Delete);
        QCOMPARE(asked,
                 (QStringList{"retry tests", "skip tests", "reassign tests max", "cancel export", "export: Use UTC"}));
        QVERIFY(shown.edits.isEmpty());
    }

    void theTimelineShowsOverlapsAndCutsPauses()
    {
        Timeline timeline;
        timeline.resize(1000, 240);
        timeline.setRun(runWithAPause(), sampleTeam().agents);
        timeline.show();
        QVERIFY(QTest::qWaitForWindowExposed(&timeline));
        QCOMPARE(timeline.rectOf("s2").top(), timeline.rectOf("s3").top());
        QVERIFY(timeline.rectOf("s4").top() > timeline.rectOf("s3").bottom());
        QVERIFY(timeline.rectOf("s3").width() > 250);

        QStringList chosen;
        connect(&timeline, &Timeline::sessionSelected, [&](const QString &id) { chosen << id; });
        connect(&timeline, &Timeline::checkSelected, [&](const QString &id) { chosen << "check " + id; });
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.rectOf("s6").center());
        QTest::keyClick(&timeline, Qt::Key_Right);
        QCOMPARE(chosen, (QStringList{"s6", "check c1"}));
        screenshot(&timeline, "timeline");
        QTest::keyClick(&timeline, Qt::Key_Plus);
        QVERIFY(timeline.rectOf("s3").width() > 500);
    }

    void aShortLastBarHasRoomForItsLabel()
    {
        RunState run = runWithAPause();
        run.sessions.last().endedAt = run.sessions.last().startedAt + 2000;
        Timeline timeline;
        timeline.resize(1000, 240);
        timeline.setRun(run, sampleTeam().agents);
        timeline.show();
        QVERIFY(QTest::qWaitForWindowExposed(&timeline));
        screenshot(&timeline, "timeline-end");
        const int label = QFontMetrics(theme::captionFont()).horizontalAdvance("Review 1");
        QVERIFY(timeline.rectOf("s7").width() < label);
        QVERIFY(timeline.rectOf("s7").right() + (2 * theme::tight) + label < timeline.viewport()->width());
    }

    void anInterruptedSessionDoesNotGrow()
    {
        RunState run = runWithAPause();
        run.sessions.last().outcome.reset();
        const qint64 later = run.sessions.last().startedAt + 3'600'000;
        QCOMPARE(layOutTimeline(run, later).bars.last().end, later);
        run.status = RunStatus::Interrupted;
        QCOMPARE(layOutTimeline(run, later).bars.last().end, run.sessions.last().endedAt);
    }

private:
    static bool crosses(const QPainterPath &path, const QRectF &node)
    {
        const QPolygonF points = path.toSubpathPolygons().first();
        const QRectF inside = node.adjusted(1, 1, -1, -1);
        for (qsizetype index = 1; index < points.size(); ++index) {
            if (inside.contains(points[index]) || inside.contains((points[index - 1] + points[index]) / 2))
                return true;
        }
        return false;
    }
};

QTEST_MAIN(GraphTest)
#include "graph_test.moc"
