#include "e2e/fault_fixture.h"

#include "store/trigger_store.h"

#include <QTimeZone>

namespace cadre::testing {

// A team whose orchestrator has a clock that can be set, through libfaketime.
class TimeTravellers : public FaultFixture
{
public:
    TimeTravellers()
    {
        setClock(QDateTime::currentDateTimeUtc());
        restart();
    }
    ~TimeTravellers() { stop(); }
    Q_DISABLE_COPY_MOVE(TimeTravellers)

    void setClock(const QDateTime &time) const
    {
        must(writeFile(path("clock"),
                       QString::asprintf("%+lld\n", QDateTime::currentDateTimeUtc().secsTo(time)).toLatin1()));
    }

    void restart()
    {
        stop();
        m_orchestrator.start("env", {"LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1", "FAKETIME_NO_CACHE=1",
                                     "FAKETIME_TIMESTAMP_FILE=" + path("clock"), "FAKETIME_DONT_FAKE_MONOTONIC=1",
                                     "FAKETIME_FORCE_MONOTONIC_FIX=0", "NO_FAKE_STAT=1",
                                     // Its allocator must not ask for the time while libfaketime starts.
                                     "ASAN_OPTIONS=verify_asan_link_order=0:allocator_release_to_os_interval_ms=-1",
                                     binFolder() + "/cadre", "serve"});
        if (!QTest::qWaitFor([this] { return orchestratorId() > 0; }, faultPatience))
            must<void>(fail("The orchestrator did not start: " + m_orchestrator.readAllStandardError()));
    }

    // A program in Claude Code's place, which runs `script` and then reports 100 tokens.
    void scriptClaude(const QString &script) const
    {
        const QString result = R"({"type": "result", "subtype": "success", "is_error": false, "result": "Done.",
            "model_usage_since_last_result": {"some-model": {"inputTokens": 80, "outputTokens": 20}}})";
        useEngine({.name = "spender",
                   .protocol = "claude",
                   .command = {"/bin/sh", "-ec", "read -r prompt; " + script + "; echo $RESULT"},
                   .env = {{"CLAUDE_CODE_OAUTH_TOKEN", "dummy"}, {"RESULT", result}, {"SIGNALS", path("signals")}}});
    }

private:
    void stop()
    {
        killOrchestrator();
        m_orchestrator.waitForFinished();
    }

    QProcess m_orchestrator;
};

// The clock jumps forwards and back.
class FaultClockTest : public QObject
{
    Q_OBJECT

    static QDateTime inDays(int days, QTime time = {12, 0})
    {
        static const QDate today = QDateTime::currentDateTimeUtc().date();
        return {today.addDays(days), time, QTimeZone::utc()};
    }

private Q_SLOTS:
    void aRunNeitherTimesOutNorLosesItsOrder()
    {
        TimeTravellers team;
        team.scriptLoop("echo Working; await back; mkdir doc; echo new > doc/new.txt; rm old.txt; echo 3 > price.txt",
                        "echo Planning; await forwards; plan");
        const QString id = team.startLoop();

        QTRY_VERIFY_WITH_TIMEOUT(team.hasSpoken(id, "s1"), faultPatience);
        team.setClock(inDays(400));
        team.signal("forwards");
        QTRY_VERIFY_WITH_TIMEOUT(team.hasSpoken(id, "s2"), faultPatience);
        team.setClock(inDays(-400));
        team.signal("back");
        team.noteRecords();
        QCOMPARE(team.seeThrough(id), QStringList());
        VERIFY_UNHARMED(team);

        const RunState run = team.run(id);
        QVERIFY(run.endedAt > inDays(399).toMSecsSinceEpoch());
        QCOMPARE(run.sessions.size(), 3);
        for (const Session &session : run.sessions) {
            QVERIFY(session.endedAt > session.startedAt);
            QVERIFY(team.transcript(id, session.id).first().ts >= session.startedAt);
        }

        team.restart();
        const QString later = team.dispatch("true");
        QVERIFY(team.run(later).createdAt < run.createdAt);
        QCOMPARE(team.ok({"list"}).json[0]["id"], later);
    }

    void aScheduleFiresOnceEachTimeItIsDue()
    {
        const TimeTravellers team;
        team.script("true");
        team.write("company/team/schedules.yaml",
                   "schedules: [{id: noon, agent: max, timezone: UTC, cron: 0 12 * * *}]");
        team.setClock(inDays(300, {13, 0}));
        team.ok({"trigger", "enable", "noon"});
        const auto firings = [&] {
            team.orchestratorId(); // a client makes it look at the clock, as it does twice a minute anyway
            return must(loadTriggerHistory(team.paths())).firings;
        };
        team.setClock(inDays(400, {12, 0, 5}));
        QTRY_COMPARE_WITH_TIMEOUT(firings().size(), 1, faultPatience);
        for (const QTime time : {QTime(11, 50), QTime(12, 0, 5)}) {
            team.setClock(inDays(400, time));
            team.ok({"task", "add", "A pass"});
        }
        team.setClock(inDays(2, {12, 0, 5})); // put right
        QTRY_VERIFY_WITH_TIMEOUT(firings().last().at < inDays(3).toMSecsSinceEpoch(), faultPatience);
        QCOMPARE(firings().size(), 2);
    }

    void eachDayHasItsOwnBudget()
    {
        const TimeTravellers team;
        team.set("budget", "{daily_token_limit: 150}");
        team.scriptClaude("true");
        const auto spend = [&] { return team.cadre({"dispatch", "Spend", "--wait"}).text("stop_reason"); };
        team.setClock(inDays(400));
        QCOMPARE(spend(), "done");
        QCOMPARE(spend(), "over_budget");
        team.setClock(inDays(-2));
        QCOMPARE(spend(), "done");
    }

    void aGatesTimeoutFollowsAJumpForwardsButNotBack()
    {
        const TimeTravellers team;
        team.write("company/team/workflows/flow.yaml",
                   "steps:\n"
                   "  - {id: build, assigned_to: max}\n"
                   "  - {id: long, type: human_gate, timeout: 14d, transitions: {approved: short, timeout: short}}\n"
                   "  - {id: short, type: human_gate, timeout: 1h, transitions: {approved: brief, timeout: brief}}\n"
                   "  - {id: brief, type: human_gate, timeout: 1s, transitions: {approved: end, timeout: end}}\n"
                   "  - {id: end, type: terminal}\n");
        team.script("echo 3 > price.txt");
        const QString id = team.ok({"workflow", "start", "flow", "Fix the price"}).text("id");
        const auto waitsAt = [&](const char *step) {
            team.orchestratorId(); // a client makes it look at the clock
            const RunState run = team.run(id);
            return run.step == QLatin1String(step) && run.status == RunStatus::Waiting;
        };
        QTRY_VERIFY_WITH_TIMEOUT(waitsAt("long"), faultPatience);
        team.setClock(inDays(400));
        QTRY_VERIFY_WITH_TIMEOUT(waitsAt("short"), faultPatience);
        team.setClock(inDays(0)); // put right, so that the run's own times are far ahead of it
        team.ok({"approve", id});
        const RunState run = team.waitUntil(id, [](const RunState &now) { return isFinal(now.status); });
        QStringList outcomes;
        for (const Visit &visit : run.visits.mid(1, 3))
            outcomes << visit.outcome;
        QCOMPARE(outcomes.join(u' '), "timeout approved timeout");
    }

    void aUsageLimitLiftsWhenTheClockPassesItsReset()
    {
        const TimeTravellers team;
        const QDateTime reset = QDateTime::fromSecsSinceEpoch(1798912294); // as recorded
        team.write("signals/limit", must(readFile(sourceFolder() + "/tests/support/streams/claude/plan-limit.ndjson")));
        team.scriptClaude("[ -e $SIGNALS/reset ] || { cat $SIGNALS/limit; exit 1; }");
        team.setClock(reset.addSecs(-3600));
        const Answer held = team.cadre({"dispatch", "Spend", "--wait"});
        QCOMPARE(held.text("state"), "waiting");
        team.signal("reset");
        team.setClock(reset.addSecs(5));
        team.cadre({"wait", held.text("id")});
        const RunState run = team.waitUntil(held.text("id"), [](const RunState &now) { return isFinal(now.status); });
        QCOMPARE(nameOf(run.status), "succeeded");
        QCOMPARE(run.sessions.size(), 2);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::FaultClockTest)
#include "fault_clock_test.moc"
