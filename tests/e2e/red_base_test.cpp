#include "domain/base_check.h"
#include "support/real_projects.h"
#include "support/testing.h"

#include <QRegularExpression>

namespace cadre::testing {

// The check of a run's base, and what makes slow builds bearable.
class RedBaseTest : public QObject
{
    Q_OBJECT

    static QStringList phasesOf(const RunState &run)
    {
        QStringList phases;
        for (const Session &session : run.sessions)
            phases.append(nameOf(session.phase));
        return phases;
    }

    static QStringList compiledIn(const QString &output)
    {
        static const QRegularExpression line(uR"(Building C object .*/(\w+\.c)\.o)"_s);
        QStringList sources;
        for (const QRegularExpressionMatch &match : line.globalMatch(output))
            sources.append(match.captured(1));
        sources.sort();
        return sources;
    }

    static QString awaiting(const TeamFixture &team, const QString &signal)
    {
        return u"until [ -e %1 ]; do sleep 0.05; done"_s.arg(team.path("signals/" + signal));
    }

    static QString noticesOf(const TeamFixture &team, const QString &run, const QString &log)
    {
        return QString::fromUtf8(team.read(team.paths().transcript(run, log)));
    }

private Q_SLOTS:
    void aRedCMakeProjectWaitsForTheChoiceAndThenRecompilesOnlyWhatChanged()
    {
        const TeamFixture team(redCMakeProject(), {}, false);
        const QString check = team.ok({"project", "add", "."}).text("check");
        team.scriptLoop("sed -i 's/return 1/return 2/' price.c; cmake -S . -B build >/dev/null\n"
                        "CCACHE_LOGFILE=/tmp/log cmake --build build >/dev/null\n"
                        "echo hits $(grep -c 'Result: direct_cache_hit' /tmp/log)\n"
                        "touch $CCACHE_DIR/planted 2>/dev/null || echo read-only");
        const Answer waiting = team.cadre({"run", "Raise the price"});
        const QString id = waiting.text("id");
        QCOMPARE(waiting.text("state"), "waiting");
        QVERIFY(waiting["base"]["awaits_choice"].toBool());
        VERIFY_CONTAINS(team.ok({"inbox"}).json[0]["text"].toString(), "The check already fails on main");
        VERIFY_CONTAINS(waiting["base"]["output"].toString(), "the old ledger is off by one");
        QCOMPARE(phasesOf(team.run(id)), QStringList{"plan"});
        QCOMPARE(compiledIn(baseCheck(team.run(id))->output), QStringList({"legacy.c", "main.c", "price.c"}));

        const QString narrower = check + " -E legacy";
        team.ok({"base", id, "narrow", "--check", narrower});
        QCOMPARE(team.cadre({"wait", id})["base"]["outcome"].toString(), "succeeded");
        QCOMPARE(phasesOf(team.run(id)), QStringList{"plan"});
        team.ok({"approve", id});
        team.ok({"wait", id});
        const RunState first = team.run(id);
        QCOMPARE(first.checks.last().command, narrower);
        // The developer's worktree is new, and takes from the check's cache the two sources that it did not change.
        VERIFY_CONTAINS(first.sessions.at(1).reply, "hits 2\nread-only");
        team.ok({"land", id});

        team.scriptLoop("sed -i 's/> 0/> 1/' main.c");
        const Answer again = team.ok({"run", "Ask for more", "--yes", "--check", narrower});
        QVERIFY(again["base"]["reused"].toBool());
        QCOMPARE(compiledIn(team.run(again.text("id")).checks.last().output), QStringList{"main.c"});
    }

    void aPlanThatWasApprovedEarlyStillWaitsForTheChoice()
    {
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt", "[ -e $SIGNALS/base ] || sleep 10; plan");
        const QString id =
            team.start("run", {{"prompt", "Tidy up"}, {"check", awaiting(team, "base") + "; sh check.sh"}});
        team.waitUntil(id, [](const RunState &run) { return !run.openWaits().isEmpty(); });
        team.ok({"approve", id});
        team.signal("base");
        const Answer waiting = team.cadre({"wait", id});
        QCOMPARE(waiting["waits"][0]["kind"].toString(), "base");
        QCOMPARE(phasesOf(team.run(id)), QStringList{"plan"});
        VERIFY_CONTAINS(team.cadre({"answer", id, "true"}).errors, "cadre base");
        QCOMPARE(team.cadre({"base", id, "narrow"}).exitCode, 2);

        team.ok({"base", id, "fix"});
        QCOMPARE(team.cadre({"wait", id})["waits"][0]["kind"].toString(), "plan");
        QCOMPARE(phasesOf(team.run(id)), QStringList({"plan", "plan"}));
        VERIFY_CONTAINS(team.brief(id, "s2"), "The user wants that fixed first");
        VERIFY_CONTAINS(team.brief(id, "s2"), "the price is 1, not 3");
        VERIFY_CONTAINS(team.cadre({"base", id, "go-on"}).errors, "waits for no choice");
        team.ok({"approve", id});
        QCOMPARE(team.ok({"wait", id})["rounds"].toInt(), 1);
    }

    void withNobodyToAskTheAgentsAreToldAndTheRuleStays_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("session");
        QTest::newRow("--yes") << QStringList{"run", "Tidy up", "--yes", "-r", "1"} << "s2";
        QTest::newRow("improve") << QStringList{"improve", "Tidy up", "--max-iterations", "1"} << "s1";
    }

    void withNobodyToAskTheAgentsAreToldAndTheRuleStays()
    {
        QFETCH(QStringList, command);
        QFETCH(QString, session);
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.scriptLoop("echo tidy >> README.md");
        const Answer status = team.cadre(command);
        QCOMPARE(status.text("state"), "best_effort");
        VERIFY_CONTAINS(team.brief(status.text("id"), session), "<old_failures>\nthe price is 1, not 3");
    }

    void theBaseIsRememberedByTreeUntilTheUserAsksAgain()
    {
        const TeamFixture team;
        const QStringList run{"run", "Tidy up", "--check", "test -e " + team.path("signals/mended")};
        QVERIFY(!team.cadre(run)["base"]["reused"].toBool());
        team.signal("mended");
        team.shell("shop", "git commit -q --allow-empty -m 'The same tree'");
        const Answer second = team.cadre(run);
        QVERIFY(second["base"]["reused"].toBool() && second["base"]["awaits_choice"].toBool());
        team.ok({"base", second.text("id"), "again"});
        QCOMPARE(team.cadre({"wait", second.text("id")})["base"]["outcome"].toString(), "succeeded");
    }

    void checkingAgainTakesTheMendedSetUp()
    {
        const TeamFixture team;
        team.ok({"project", "set", "shop", "--setup", "false", "--check", "true"});
        const Answer red = team.cadre({"run", "Tidy up"});
        QVERIFY(red["base"]["awaits_choice"].toBool());
        team.ok({"project", "set", "shop", "--setup", "true"});
        team.ok({"base", red.text("id"), "again"});
        QCOMPARE(team.cadre({"wait", red.text("id")})["base"]["outcome"].toString(), "succeeded");
    }

    void aPassIsReusedOnlyForTheSameFilesAndAFailureOnlyInItsRun()
    {
        const TeamFixture team({{".gitignore", ".env\n"}, {"price.txt", "1\n"}},
                               "cat /proc/sys/kernel/random/uuid; grep -q good .env");
        team.write("shop/.env", "bad\n");
        team.ok({"project", "set", "shop", "--copy", ".env"});
        const auto checks = [&] {
            return team.run(team.cadre({"improve", "Go", "--max-iterations", "2"}).text("id")).checks;
        };
        const QList<Check> failed = checks();
        QCOMPARE(failed.size(), 2);
        QCOMPARE(failed[1].output, failed[0].output);
        QVERIFY(checks()[0].output != failed[0].output);

        team.write("shop/.env", "good\n");
        const Check passed = checks().last();
        QVERIFY(passed.passed());
        QCOMPARE(checks().last().output, passed.output);
        team.write("shop/.env", "worse than before\n");
        QVERIFY(!checks().last().passed());
    }

    void aQuickRunLooksAtTheBaseOnlyOnceItsCheckHasFailed()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        QVERIFY(team.ok({"run", "Set the price", "--quick"})["base"].isNull());

        team.scriptLoop("echo tidy >> README.md");
        const Answer waiting = team.cadre({"run", "Tidy up", "--quick"});
        const QString id = waiting.text("id");
        QCOMPARE(waiting["waits"][0]["kind"].toString(), "base");
        team.ok({"base", id, "narrow", "--check", "test -s README.md"});
        QCOMPARE(team.ok({"wait", id})["rounds"].toInt(), 1);
        QCOMPARE(team.run(id).sessions.size(), 1);
    }

    void aSetUpThatFailsOnTheBaseCanBeMadeTheTask()
    {
        const TeamFixture team({{"install.sh", "echo no such mirror; exit 1\n"}}, "true");
        team.ok({"project", "set", "shop", "--setup", "sh install.sh"});
        team.scriptLoop("echo true > install.sh");
        const Answer waiting = team.cadre({"run", "Tidy up"});
        const QString id = waiting.text("id");
        VERIFY_CONTAINS(waiting["base"]["problem"].toString(), "The set-up already fails on main");
        VERIFY_CONTAINS(waiting["base"]["output"].toString(), "no such mirror");
        team.ok({"base", id, "fix"});
        team.cadre({"wait", id});
        team.ok({"approve", id});
        team.ok({"wait", id});
    }

    void aBaseThatIsStillRunningSurvivesACrashAndEndsWithItsRun()
    {
        const TeamFixture team;
        team.set("max_concurrent_builds", "1");
        const QString slow = team.start("run", {{"prompt", "Slow"}, {"yes", true}, {"check", awaiting(team, "never")}});
        team.waitUntil(slow, [](const RunState &run) { return run.planApproved; });
        team.killOrchestrator();
        team.ok({"resume", slow});
        QTRY_VERIFY_WITH_TIMEOUT(noticesOf(team, slow, "b2").contains("Running: until"), 60'000);

        // The one place for builds is taken, and is free again once that run has gone.
        const QString next = team.start("run", {{"prompt", "Next"}, {"yes", true}, {"check", "true"}});
        QTRY_VERIFY_WITH_TIMEOUT(noticesOf(team, next, "b1").contains("Waiting for another build"), 60'000);
        QVERIFY(baseIsBeingChecked(team.run(next)));
        team.ok({"cancel", slow});
        team.ok({"wait", next});
        QCOMPARE(baseCheck(team.run(slow))->outcome, Outcome::Cancelled);
    }

    void aTaskHearsOfItsQuickCheckAndTheFullOneStillDecides()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.ok(
            {"project", "set", "shop", "--quick-check", "grep -qx '[0-9]' price.txt || { echo not a digit; false; }"});
        team.scriptLoop("case $brief in *'<its_output>'*) echo 2 ;; *) echo two ;; esac > price.txt");
        const Answer status = team.cadre({"run", "Set the price", "--yes", "-r", "1"});
        const RunState run = team.run(status.text("id"));
        QCOMPARE(phasesOf(run), QStringList({"plan", "execute", "execute", "review"}));
        VERIFY_CONTAINS(team.brief(run.spec.id, "s3"), "<its_output>\nnot a digit");
        VERIFY_CONTAINS(run.checks.last().output, "the price is 2, not 3");
        QCOMPARE(status.text("state"), "best_effort");

        team.scriptLoop("sed -i s/^/x/ price.txt");
        const QString stubborn = team.cadre({"run", "Set the price", "--yes", "-r", "1"}).text("id");
        QCOMPARE(phasesOf(team.run(stubborn)).count("execute"), 3);
    }

    void anAgentWithANarrowScopeGetsNoCompilerCache()
    {
        const TeamFixture team;
        const QStringList look{"exec", "--agent", "max", "--", "test", "-d", "/run/cadre/compiler-cache"};
        QCOMPARE(team.cadre(look).exitCode, 0);
        team.ok({"agent", "set", "max", "fs_scope.read=['/projects/**', '!/projects/*/code/price.txt']"});
        QCOMPARE(team.cadre(look).exitCode, 1);
    }

    void timeLimitsAtTheirDefaultsGrowWithTheBase()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sleep 1");
        RunState run = team.run(team.ok({"run", "Go", "--yes"}).text("id"));
        QVERIFY(run.base.seconds >= 1);
        const RunState next = team.run(team.ok({"run", "Go", "--yes", "--check", "true"}).text("id"));
        QVERIFY(next.base.seconds >= run.base.seconds); // on a busy machine this one may be the slowest
        const RunState quick = team.run(team.ok({"run", "Go", "--quick"}).text("id"));
        QCOMPARE(timeLimitsOf(quick).executeSeconds, timeLimitsOf(next).executeSeconds);
        run.base.seconds = 1200;
        QCOMPARE(timeLimitsOf(run).checkSeconds, 3600);
        QCOMPARE(timeLimitsOf(run).executeSeconds, 7200);
        run.spec.rules.checkSeconds = 60;
        QCOMPARE(timeLimitsOf(run).checkSeconds, 60);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::RedBaseTest)
#include "red_base_test.moc"
