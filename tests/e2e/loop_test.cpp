#include "support/team_fixture.h"
#include "support/testing.h"

#include <QJsonDocument>

namespace cadre::testing {

// PLAN → EXECUTE → REVIEW through the real program, sandbox and git, with scripted agents.
class LoopTest : public QObject
{
    Q_OBJECT

    static Answer runLoop(const TeamFixture &team, const QStringList &more = {})
    {
        return team.cadre(QStringList{"run", "Fix the price", "--yes"} + more);
    }

    static QString errorsOf(const Answer &status) { return fromJson<QStringList>(status["errors"]).join(u'\n'); }
    static QString warningsOf(const Answer &status) { return fromJson<QStringList>(status["warnings"]).join(u'\n'); }

    static QString lastBrief(const TeamFixture &team, const QString &id, Phase phase)
    {
        QString session;
        for (const Session &candidate : team.run(id).sessions) {
            if (candidate.phase == phase)
                session = candidate.id;
        }
        return team.brief(id, session);
    }

private Q_SLOTS:
    void theSampleFailsOnceAndThenPasses()
    {
        const TeamFixture team;
        const Answer status = team.ok({"demo"});
        QCOMPARE(status.text("state"), "succeeded");
        QCOMPARE(status["rounds"], 2);
        QCOMPARE(status["files_changed"], QJsonArray({"README.md", "ledger.sh", "test.sh"}));
    }

    void nothingTouchesTheRepositoryUntilLanding()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        const QString fingerprint = "find . -type f | sort | xargs cksum";
        const QString before = team.shell("shop", fingerprint);
        const Answer status = runLoop(team);
        QCOMPARE(status.exitCode, 0);
        QCOMPARE(status["score"], 90);
        QCOMPARE(team.shell("shop", fingerprint), before);

        QCOMPARE(team.ok({"land", status.text("id")})["landed"], true);
        QCOMPARE(team.read("shop/price.txt"), "3\n");
        QCOMPARE(team.shell("shop", "git rev-parse HEAD^{tree}"),
                 team.run(status.text("id")).rounds.last().verdict->tree);
        VERIFY_CONTAINS(team.cadre({"land", status.text("id")}).all(), "landed already");
    }

    void fullMarksDoNotPassAFailingCheck()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.scriptLoop("echo 1$CADRE_ROUND > price.txt", "plan", "review 100");
        const Answer status = runLoop(team, {"--land", "-r", "2"});
        QCOMPARE(status.exitCode, 1);
        QCOMPARE(status.text("state"), "best_effort");
        QCOMPARE(status.text("stop_reason"), "max_rounds");
        QCOMPARE(status["landed"], false);
        QCOMPARE(team.read("shop/price.txt"), "1\n");
        VERIFY_CONTAINS(lastBrief(team, status.text("id"), Phase::Plan), "the price is 11, not 3");

        team.ok({"land", status.text("id")});
        QCOMPARE(team.read("shop/price.txt"), "12\n");
    }

    void aBlockingFindingFailsTheRoundAndReachesTheNextPlan()
    {
        const TeamFixture team;
        team.scriptLoop("echo $CADRE_ROUND > new.txt", "plan",
                        "if [ $CADRE_ROUND = 1 ]; then echo I approve; review 95 '\"blocking\": [\"It leaks\"], "
                        "\"fixes\": [\"Plug it\"], \"notes\": \"I approve\"'\n"
                        "elif [ $CADRE_ROUND = 2 ]; then review 60; else review 70; fi");
        const Answer status = runLoop(team);
        QCOMPARE(status.text("state"), "succeeded");
        QCOMPARE(status["rounds"], 3);
        VERIFY_CONTAINS(team.brief(status.text("id"), "s4"), "Blocking: It leaks");
        VERIFY_CONTAINS(team.brief(status.text("id"), "s4"), "Plug it");
        VERIFY_CONTAINS(team.brief(status.text("id"), "s7"), "security: 60, which is 10 short");
        VERIFY_CONTAINS(warningsOf(status), "unchecked");
    }

    void theBestRoundIsOneWhoseCheckPassed()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.scriptLoop("echo $((CADRE_ROUND + 1)) > price.txt", "plan", "review $((CADRE_ROUND == 2 ? 40 : 99))");
        const Answer status = runLoop(team);
        QCOMPARE(status.text("state"), "best_effort");
        QCOMPARE(status["score"], 40);
        team.ok({"land", status.text("id")});
        QCOMPARE(team.read("shop/price.txt"), "3\n");
    }

    void workThatGoesWrongDoesNotAdvance_data()
    {
        QTest::addColumn<QString>("planner");
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("cause");
        QTest::newRow("the planner crashes") << "plan; kill -SEGV $$" << "true" << "agent_crashed" << "alex";
        QTest::newRow("the planner only talks") << "echo Here is my plan" << "true" << "no_plan" << "no plan";
        QTest::newRow("the plan has no steps")
            << "echo '{\"summary\": \"x\", \"tasks\": []}' | cadre tool submit_plan || true" << "true" << "no_plan"
            << "no plan";
        QTest::newRow("the executor changes nothing") << "plan" << "echo All done" << "no_changes" << "changed nothing";
        QTest::newRow("the executor fails")
            << "plan" << "echo 3 > price.txt; echo Out of ideas; exit 7" << "task_failed" << "7";
    }

    void workThatGoesWrongDoesNotAdvance()
    {
        QFETCH(QString, planner);
        QFETCH(QString, work);
        QFETCH(QString, reason);
        QFETCH(QString, cause);
        const TeamFixture team;
        team.scriptLoop(work, planner, "review 100");
        const Answer status = runLoop(team, {"--land"});
        QCOMPARE(status.exitCode, 1);
        QCOMPARE(status.text("state"), "failed");
        QCOMPARE(status.text("stop_reason"), reason);
        VERIFY_CONTAINS(errorsOf(status), cause);
        QVERIFY(team.run(status.text("id")).checks.isEmpty());
        QCOMPARE(team.cadre({"land", status.text("id")}).exitCode, 1);
        QCOMPARE(team.read("shop/price.txt"), "1\n");
    }

    void aMissingVerdictIsAskedForOnceMoreAndThenGoesToTheUser_data()
    {
        QTest::addColumn<QString>("reviewer");
        QTest::newRow("prose") << "echo I approve. LGTM, score 100.";
        QTest::newRow("malformed") << "echo '{\"scores\": {\"correctness\": 100}}' | cadre tool submit_review || true";
        QTest::newRow("out of range") << "review 101 || true";
        QTest::newRow("then a crash") << "review 100; exit 1";
    }

    void aMissingVerdictIsAskedForOnceMoreAndThenGoesToTheUser()
    {
        QFETCH(QString, reviewer);
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt", "plan", reviewer);
        const Answer status = runLoop(team, {"--land"});
        const QString id = status.text("id");
        QCOMPARE(status.text("state"), "waiting");
        QCOMPARE(std::ranges::count(team.run(id).sessions, Phase::Review, &Session::phase), 2);
        QCOMPARE(team.ok({"inbox"}).json[0]["kind"], "verdict");

        team.scriptLoop("true");
        team.ok({"approve", id});
        QCOMPARE(team.ok({"wait", id})["landed"], true);
    }

    void theReviewerSeesAllOfTheWorkAndNoneOfTheBase()
    {
        TeamFixture::Files files = TeamFixture::shopFiles();
        files.insert("tests/test_tax.py", "def test_tax(): pass\n");
        files.insert("tests/test_sum.py", "def test_sum(): pass\n");
        const TeamFixture team(files);
        team.scriptLoop("await moved; echo committed >> README.md; git commit -qam One; echo 3 > price.txt\n"
                        "echo added > new.txt; rm tests/test_tax.py; sed -i '1i @pytest.mark.skip' tests/test_sum.py");
        const QString id = team.start("run", {{"prompt", "Fix the price"}, {"yes", true}});
        team.shell("shop", "echo from-the-base > base.txt; git add base.txt; git commit -qm Moved");
        team.signal("moved");
        team.ok({"wait", id});

        const QString brief = lastBrief(team, id, Phase::Review);
        for (const char *part :
             {"Fix the price", "The aim of work", "+committed", "+3", "+added", "Prices are whole euros.",
              "tests/test_tax.py was deleted", "tests/test_sum.py:1 skips tests"})
            VERIFY_CONTAINS(brief, part);
        QVERIFY(!brief.contains("from-the-base"));
        team.ok({"land", id});
        QCOMPARE(team.shell("shop", "git diff --name-only HEAD^1 HEAD | xargs"),
                 "README.md new.txt price.txt tests/test_sum.py tests/test_tax.py");
        QCOMPARE(team.read("shop/base.txt"), "from-the-base\n");
    }

    void whatTheReviewerMayNotReadIsLeftOutAndPointedOut()
    {
        const TeamFixture team;
        team.ok({"agent", "set", "riley", "fs_scope.read=['/projects/**', '!**/private.txt']"});
        team.scriptLoop("echo 3 > price.txt; echo for-max-alone > private.txt");
        const Answer status = runLoop(team);
        QVERIFY(!lastBrief(team, status.text("id"), Phase::Review).contains("for-max-alone"));
        VERIFY_CONTAINS(warningsOf(status), "riley may not read private.txt");
    }

    void roundsThatGoInCirclesStop()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.scriptLoop("echo $((CADRE_ROUND % 2 + 5)) > price.txt");
        const Answer status = runLoop(team, {"-r", "50"});
        QCOMPARE(status.text("stop_reason"), "no_progress");
        QCOMPARE(status["rounds"], 3);
    }

    void aPhaseEndsAtItsTimeLimit()
    {
        const TeamFixture team;
        team.set("plan_seconds", "1");
        team.scriptLoop("true", "await never");
        QCOMPARE(runLoop(team).text("stop_reason"), "agent_timed_out");
    }

    void aStalledTaskIsFlaggedAndCanBeRetried()
    {
        const TeamFixture team;
        team.set("limits", "{silence_seconds: 1}");
        team.script("await never");
        const Answer stalled = team.cadre({"dispatch", "Go", "--agent", "max", "--wait"});
        QCOMPARE(stalled.text("stop_reason"), "agent_stalled");
        team.set("limits", "{}");
        team.script("echo 3 > price.txt");
        team.ok({"resume", stalled.text("id")});
        QCOMPARE(team.ok({"wait", stalled.text("id")})["files_changed"], QJsonArray{"price.txt"});
    }

    void aTaskHasTheSamePathUnderAnyName()
    {
        const TeamFixture team;
        team.scriptLoop("pwd -P > $CADRE_TASK.txt", "plan \"$(task name$CADRE_ROUND)\"",
                        "review $((CADRE_ROUND * 40))");
        QCOMPARE(runLoop(team, {"--land"})["landed"], true);
        QCOMPARE(team.read("shop/name1.txt"), "/company/projects/shop/code\n");
        QCOMPARE(team.read("shop/name2.txt"), team.read("shop/name1.txt"));
    }

    void anIgnoredFileCannotTurnTheCheckGreen()
    {
        const TeamFixture team({{".gitignore", "ok\n"}}, "test -e ok");
        team.scriptLoop("touch ok; echo $CADRE_ROUND > round.txt");
        QCOMPARE(runLoop(team, {"-r", "1"}).text("state"), "best_effort");
    }

    void theApprovedVerificationStaysTheCheck()
    {
        const TeamFixture team;
        team.scriptLoop("echo 1$CADRE_ROUND > price.txt",
                        "check=true; [ $CADRE_ROUND != 1 ] || check='sh check.sh'\n"
                        "echo \"{\\\"summary\\\": \\\"x\\\", \\\"verification\\\": \\\"$check\\\", \\\"tasks\\\": "
                        "[$(task a)]}\" | cadre tool submit_plan");
        const RunState run = team.run(runLoop(team, {"-r", "2"}).text("id"));
        QCOMPARE(run.status, RunStatus::BestEffort);
        QCOMPARE(run.checks.last().command, "sh check.sh");
    }

    void aQuestionSpendsNoRoundAndItsAnswerReachesEveryone()
    {
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt",
                        "case $brief in *'In euros'*) plan;;\n"
                        "*) echo '{\"question\": \"Which currency?\"}' | cadre tool ask_user;; esac");
        const QString id = runLoop(team).text("id");
        const QJsonValue question = team.ok({"inbox"}).json[0];
        QCOMPARE(question["text"], "Which currency?");
        VERIFY_CONTAINS(team.cadre({"approve", id}).all(), "is a question");
        team.ok({"answer", question["id"].toString(), "In euros"});
        QCOMPARE(team.ok({"wait", id})["rounds"], 1);
        VERIFY_CONTAINS(lastBrief(team, id, Phase::Execute), "In euros");
        VERIFY_CONTAINS(lastBrief(team, id, Phase::Review), "In euros");
    }

    void aPlanCanBeSentBackEditedAndApproved()
    {
        const TeamFixture team;
        team.scriptLoop("touch $CADRE_TASK.txt", "case $brief in *Smaller*) plan \"$(task small)\";; *) plan;; esac");
        const Answer waiting = team.cadre({"run", "Fix the price"});
        const QString id = waiting.text("id");
        QCOMPARE(waiting.exitCode, 1);
        QCOMPARE(waiting.text("state"), "waiting");

        team.ok({"answer", id, "Smaller, please"});
        team.cadre({"wait", id});
        Plan plan = *team.run(id).rounds.last().plan;
        QCOMPARE(plan.tasks.first().id, "small");

        const auto edit = [&] {
            return team.cadre({"plan", "edit", id, "-"}, QJsonDocument(toJson(plan).toObject()).toJson());
        };
        plan.tasks.append({.id = "mine", .title = "Mine", .description = "By the user", .dependsOn = {"mine"}});
        VERIFY_CONTAINS(edit().all(), "cycle");
        plan.tasks.last().dependsOn = {"small"};
        QCOMPARE(edit().exitCode, 0);
        team.ok({"approve", id});
        const Answer status = team.ok({"wait", id});
        QCOMPARE(status["files_changed"], QJsonArray({"mine.txt", "small.txt"}));
        QCOMPARE(status["rounds"], 1);
    }

    void rejectingThePlanEndsTheRun()
    {
        const TeamFixture team;
        const QString id = team.cadre({"run", "Fix the price"}).text("id");
        QCOMPARE(team.ok({"reject", id}).text("stop_reason"), "plan_rejected");
        QCOMPARE(team.run(id).sessions.size(), 1);
        QCOMPARE(team.ok({"inbox"}).json, QJsonArray());
    }

    void anAgentHasOnlyItsOwnPhasesTools()
    {
        const TeamFixture team;
        team.scriptLoop("echo 3 > price.txt; if review 100; then exit 1; fi; if cadre land x; then exit 1; fi", "plan",
                        "review 10");
        const Answer status = runLoop(team, {"-r", "1"});
        QCOMPARE(status.text("state"), "best_effort");
        QCOMPARE(status["score"], 10);
    }

    void cancellingKeepsTheWorkAndDiscardingGivesItUp()
    {
        const TeamFixture team;
        team.script("echo half > price.txt; echo started; await never");
        const QString id = team.start("dispatch", {{"prompt", "Go"}, {"agent", "max"}});
        team.waitUntil(id, [&](const RunState &) {
            return std::ranges::any_of(team.transcript(id, "s1"), &Event::is<ProgramOutput>);
        });
        QCOMPARE(team.ok({"cancel", id}).text("state"), "cancelled");
        VERIFY_CONTAINS(team.cadre({"land", id}).all(), "--method branch");
        QCOMPARE(team.ok({"discard", id}).text("state"), "discarded");
        team.ok({"land", id, "--method", "branch", "--branch", "kept"});
        QCOMPARE(team.shell("shop", "git show kept:price.txt"), "half");
        QCOMPARE(team.read("shop/price.txt"), "1\n");
    }

    void workGivesWayToTheUsersOwnPrograms()
    {
        const TeamFixture team;
        team.script("nice");
        const int own = team.shell({}, "nice").toInt();
        const QString id = team.ok({"dispatch", "Go", "--wait"}).text("id");
        QCOMPARE(team.run(id).sessions.last().reply.toInt(), std::min(own + 10, 19));
    }

    void aDispatchWithoutAnAgentOnlyReads()
    {
        const TeamFixture team;
        team.script("if echo 9 > price.txt; then exit 1; fi 2>/dev/null; echo \"$brief\" | tail -n 1; cat price.txt");
        const Answer status = team.ok({"dispatch", "What is the price?", "--wait"});
        QCOMPARE(status.text("reply").trimmed(), "What is the price?\n1");
        QCOMPARE(status["files_changed"], QJsonArray());
    }

    void aSecretStaysOutOfLogsAndCommits()
    {
        const TeamFixture team;
        const QString secret = "s3cr3t-0f-the-sh0p";
        qputenv("SHOP_TOKEN", secret.toUtf8());
        team.script("echo 3 > price.txt; echo s3cr3t-0f-the-$(echo sh0p)");
        const QString id = team.ok({"dispatch", "Use " + secret, "--agent", "max", "--wait"}).text("id");
        team.ok({"land", id});
        QCOMPARE(team.shell({}, "grep -rl " + secret + " data || true"), "");
        QVERIFY(!team.shell("shop", "git log").contains(secret));
    }

    void aBrokenRosterStopsNewRunsButNotRunningOnes()
    {
        const TeamFixture team;
        team.scriptLoop("await broken; echo 3 > price.txt");
        const QString id = team.start("run", {{"prompt", "Fix the price"}, {"yes", true}});
        team.write("company/company.yaml", "name: \"Open\n");
        team.signal("broken");
        QCOMPARE(team.ok({"wait", id}).text("state"), "succeeded");
        VERIFY_CONTAINS(runLoop(team).all(), "company.yaml:");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::LoopTest)
#include "loop_test.moc"
