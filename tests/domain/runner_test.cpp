#include "support/testing.h"

#include "domain/base_check.h"
#include "domain/run_events.h"
#include "domain/runner.h"
#include "domain/status.h"
#include "domain/steering.h"
#include "domain/task_graph.h"

#include <QRandomGenerator>

namespace cadre::testing {

// Plays the world around the runner. With a seed, agents fail, merges conflict, users step in and Cadre is killed.
class SimulatedRun
{
public:
    explicit SimulatedRun(quint32 seed) : m_random(seed), m_troubled(seed != 0)
    {
        add(RunCreated{{.id = "r",
                        .base = fresh(),
                        .workflow = loopWorkflow("p", "v"),
                        .developer = "d",
                        .check = "make",
                        .autoLand = true,
                        .basePolicy = static_cast<BasePolicy>(seed % 4)}});
    }

    RunState run;
    QList<Event> events;
    QStringList log;
    QStringList faults;

    // Returns false once nothing is left to do.
    bool step()
    {
        while (const auto next = nextEvent(run, std::ranges::count(m_open, true, &Event::is<SessionStarted>) < 3))
            begin(*next);
        if (isFinal(run.status))
            return false;
        if (chance(4))
            interrupt();
        else if (chance(5))
            steer();
        else if (baseAwaitsChoice(run) && chance(40))
            add(BaseDecided{static_cast<BaseChoice>(m_random.bounded(4)), "make less"});
        else if (!run.openWaits().isEmpty() && m_open.size() == 1 && baseIsBeingChecked(run) && chance(50))
            add(WaitResolved{run.openWaits().first().id, Decision::Approved});
        else if (!m_open.isEmpty())
            finish(m_open.takeAt(m_troubled ? m_random.bounded(m_open.size()) : 0));
        else if (!run.openWaits().isEmpty())
            decide(run.openWaits().first());
        else
            faults << "stuck";
        return faults.isEmpty();
    }

private:
    bool chance(int percent) { return m_troubled && m_random.bounded(100) < percent; }

    Revision fresh()
    {
        const QString id = QString::number(++m_revisions);
        return {id, id};
    }

    void add(const auto &payload) { apply(Event::of(payload)); }

    void apply(Event event)
    {
        event.ts = run.lastEventAt + (chance(20) ? 60'000 : 0);
        if (chance(10))
            run = RunState::fromCheckpoint(run.toCheckpoint());
        run.apply(event);
        events << event;
        log << (event.type + ' ' + event.data["step"].toString() + event.data["task"].toString()).trimmed();
    }

    void begin(const Event &event)
    {
        if (event.is<SessionStarted>() && !event.as<SessionStarted>().task.isEmpty())
            checkMayStart(event.as<SessionStarted>().task);
        const bool works = event.is<SessionStarted>() && event.as<SessionStarted>().phase == Phase::Execute;
        if (works && run.spec.basePolicy == BasePolicy::Ask && !baseCheck(run)->passed() && !run.base.choice)
            faults << "a task started before the user had chosen";
        apply(event);
        if (event.type.endsWith(".started"))
            m_open << event;
    }

    void checkMayStart(const QString &id)
    {
        const Plan &plan = *run.rounds.last().plan;
        const TaskGraph graph(run, run.rounds.last().number);
        const bool isFirstTurn = graph.assignmentOf(id)->sessions.isEmpty();
        for (const Task &other : plan.tasks) {
            const WorkState state = graph.assignmentOf(other.id)->state;
            const bool delivered =
                state == WorkState::Done || state == WorkState::Unchanged || state == WorkState::Skipped;
            if (isFirstTurn && plan.task(id)->dependsOn.contains(other.id) && !delivered)
                faults << id + " started before " + other.id;
            if (state == WorkState::Running && !other.ownedFiles.isEmpty()
                && other.ownedFiles == plan.task(id)->ownedFiles)
                faults << id + " ran beside " + other.id;
        }
    }

    Plan somePlan()
    {
        Plan plan;
        for (int index = 0, count = m_troubled ? m_random.bounded(1, 7) : 2; index < count; ++index) {
            Task task{.id = u"t%1"_s.arg(index)};
            for (const Task &earlier : std::as_const(plan.tasks)) {
                if (chance(30))
                    task.dependsOn << earlier.id;
            }
            if (chance(50))
                task.ownedFiles << u"f%1.txt"_s.arg(m_random.bounded(2));
            plan.tasks << task;
        }
        return plan;
    }

    void finishSession(const SessionStarted &started)
    {
        if (started.phase == Phase::Plan && chance(15))
            add(ExplorersSent{started.assignment, {"a", "b"}});
        else if (started.phase != Phase::Explore && chance(10))
            add(WaitOpened{{.kind = WaitKind::Question, .assignment = started.assignment}});
        else if (started.phase == Phase::Plan && !chance(10))
            add(PlanSubmitted{"p", somePlan()});
        else if (const double mark = chance(30) ? 50 : 90; started.phase == Phase::Review && !chance(20))
            add(ReviewSubmitted{{{mark, mark, mark, mark, mark}, chance(10) ? QStringList{"no"} : QStringList()}});
        SessionEnded ended{.session = started.session, .outcome = chance(8) ? Outcome::Crashed : Outcome::Succeeded};
        if (workToStop(run).contains(started.session))
            ended.outcome = Outcome::Cancelled;
        if (started.phase == Phase::Execute)
            ended.snapshot = Snapshot{chance(10) ? started.from : fresh()};
        add(ended);
    }

    void finish(const Event &intent)
    {
        if (intent.is<SessionStarted>())
            finishSession(intent.as<SessionStarted>());
        else if (intent.is<CheckStarted>())
            add(CheckEnded{intent.as<CheckStarted>().check, chance(30) ? Outcome::Failed : Outcome::Succeeded});
        else if (intent.is<BaseStarted>())
            add(BaseEnded{intent.as<BaseStarted>().base, chance(60) ? Outcome::Failed : Outcome::Succeeded});
        else if (intent.is<LandStarted>())
            add(LandEnded());
        else if (chance(20))
            add(MergeEnded{run.merging, chance(50) ? fresh() : run.assignment(run.merging)->work, {"f"}});
        else
            add(MergeEnded{run.merging, fresh()});
    }

    void interrupt()
    {
        add(RunInterrupted());
        for (const Event &intent : std::exchange(m_open, {})) {
            if (intent.is<SessionStarted>())
                add(SessionEnded{intent.as<SessionStarted>().session, Outcome::Interrupted});
            else if (intent.is<CheckStarted>())
                add(CheckEnded{intent.as<CheckStarted>().check, Outcome::Interrupted});
            else if (intent.is<LandStarted>())
                add(LandEnded{Error{"killed"}});
        }
        add(RunResumed());
    }

    void steer()
    {
        const Assignment assignment = run.assignments.at(m_random.bounded(run.assignments.size()));
        const auto action = static_cast<TaskAction>(m_random.bounded(4));
        if (chance(20) && takesComments(run))
            add(CommentsSent{{{.text = "more"}}});
        else if (chance(20))
            add(MessageSent{assignment.id, "user", "hello"});
        else if (takesSteering(run) && !assignment.task.isEmpty() && assignment.round == run.rounds.size()
                 && canSteer(assignment.state, action))
            add(TaskSteered{assignment.id, action, "e"});
    }

    void decide(const Wait &wait)
    {
        if (run.status != RunStatus::Waiting)
            faults << "it waits for the user, and does not say so";
        const bool answers = wait.kind == WaitKind::Question || chance(25);
        add(WaitResolved{wait.id,
                         chance(10) ? Decision::Rejected
                         : answers  ? Decision::Answered
                                    : Decision::Approved,
                         "so"});
    }

    QRandomGenerator m_random;
    bool m_troubled;
    QList<Event> m_open;
    int m_revisions = 0;
};

class RunnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSmoothRunTakesItsStepsInOrder()
    {
        SimulatedRun world(0);
        while (world.step()) {
        }
        QCOMPARE(
            world.log.join(", "),
            "run.created, step.entered plan, session.started, plan.submitted, session.ended, step.entered approve, "
            "wait.opened, wait.resolved, step.entered execute, session.started t0, session.started t1, "
            "session.ended, merge.started, session.ended, merge.ended, merge.started, merge.ended, "
            "step.entered check, check.started, check.ended, step.entered review, session.started, "
            "review.submitted, session.ended, round.judged, step.entered land, land.started, land.ended, run.finished");
    }

    void everyRunEndsAndOnlyAGreenOneSucceeds()
    {
        QSet<RunStatus> endings;
        for (quint32 seed = 1; seed <= 400; ++seed) {
            SimulatedRun world(seed);
            for (int steps = 0; steps < 2000 && world.step(); ++steps) {
            }
            const RunState &run = world.run;
            const QByteArray story = u"seed %1: %2; %3"_s.arg(seed)
                                         .arg(world.faults.join(", "), world.log.mid(world.log.size() - 25).join(", "))
                                         .toUtf8();
            QVERIFY2(world.faults.isEmpty() && isFinal(run.status) && !run.busy(), story);
            endings.insert(run.status);
            if (run.status != RunStatus::Succeeded && !run.landed)
                continue;
            const Round &best = *run.bestRound();
            const Check &check = *run.lastCheck(best.number);
            QVERIFY2(run.planApproved && check.passed() && check.revision == best.head, story);
            QVERIFY2(best.review->blocking.isEmpty() && best.review->scores.correctness >= 70, story);
            QVERIFY2(best.verdict->tree == best.head.codeTree, story);
        }
        QCOMPARE(endings, QSet({RunStatus::Succeeded, RunStatus::BestEffort, RunStatus::Failed, RunStatus::Cancelled}));
    }

    void theTimeThatARunLayEndedIsNotPartOfItsDuration()
    {
        RunState run;
        const auto at = [&](qint64 time, const auto &payload) {
            Event event = Event::of(payload);
            event.ts = time;
            run.apply(event);
        };
        at(1'000, RunCreated{{.id = "r", .workflow = loopWorkflow("p", "v")}});
        at(1'300, RunFinished{});
        QCOMPARE(run.durationUntil(50'000), 300);
        at(90'000, RunResumed{});
        QCOMPARE(RunState::fromCheckpoint(run.toCheckpoint()).durationUntil(90'020), 320);
        at(90'050, RunFinished{});
        QCOMPARE(run.durationUntil(99'000), 350);
    }

    void aStepThatHasLostItsIdIsStillEnteredFirst()
    {
        RunState run;
        run.apply(Event::of(RunCreated{{.id = "r", .workflow = {.steps = {Step()}}}}));
        QVERIFY(nextEvent(run, true).value_or(Event()).is<StepEntered>());
    }

    void aLogWithALineLostOrForeignStillFolds()
    {
        const Event foreign = Event::of(RunCreated{{.id = "other", .workflow = {.file = "a.yaml"}}});
        const quint32 seeds = std::max(qEnvironmentVariableIntValue("CADRE_DAMAGED_LOGS"), 6);
        for (quint32 seed = 0; seed < seeds; ++seed) {
            SimulatedRun world(seed);
            while (world.events.size() < 60 && world.step()) {
            }
            for (qsizetype lost = 2; lost < world.events.size(); ++lost) {
                RunState run;
                for (qsizetype index = 0; index < world.events.size(); ++index) {
                    run.apply(index == lost ? foreign : world.events[index]);
                    nextEvent(run, true);
                }
                QCOMPARE(reportOf(run)["id"].toString(), "r");
            }
        }
    }

    void aChoiceAboutABaseThatWasNeverCheckedTellsNobody()
    {
        SimulatedRun world(0);
        world.step();
        world.run.apply(Event::of(BaseDecided{BaseChoice::Fix}));
        QVERIFY(world.run.messages.isEmpty());
    }

    void theScoreIsTheWeightedMean()
    {
        QCOMPARE(weightedScore({100, 0, 0, 0, 0}, LoopRules().weights), 25);
        QCOMPARE(weightedScore({0, 0, 0, 100, 0}, LoopRules().weights), 15);
        QCOMPARE(weightedScore({70, 70, 70, 70, 70}, LoopRules().weights), 70);
        QCOMPARE(weightedScore({90, 30, 0, 0, 0}, {2, 1, 0, 0, 0}), 70);
    }

    void ownedFilesOverlapAsGlobs_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("overlap");
        QTest::newRow("a glob and a file") << "src/*.cpp" << "src/main.cpp" << true;
        QTest::newRow("two globs") << "src/**" << "**/*.h" << true;
        QTest::newRow("a folder") << "./src/" << "src/a/b.c" << true;
        QTest::newRow("other endings") << "src/*.cpp" << "src/*.h" << false;
        QTest::newRow("a common prefix") << "src" << "src2/a.c" << false;
    }

    void ownedFilesOverlapAsGlobs()
    {
        QFETCH(QString, one);
        QFETCH(QString, other);
        QFETCH(bool, overlap);
        QCOMPARE(!sharedFiles({.ownedFiles = {one}}, {.ownedFiles = {other}}).isEmpty(), overlap);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::RunnerTest)
#include "runner_test.moc"
