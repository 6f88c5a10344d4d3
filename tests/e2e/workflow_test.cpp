#include "support/team_fixture.h"
#include "support/testing.h"

#include "system/files.h"

#include <QFile>
#include <QRegularExpression>

namespace cadre::testing {

// Workflow files, run by the real orchestrator with scripted agents.
class WorkflowTest : public QObject
{
    Q_OBJECT

    static constexpr auto buildReviewGate =
        "steps:\n"
        "  - {id: build, assigned_role: developer, outputs: [{type: branch}]}\n"
        "  - {id: review, assigned_role: reviewer, review: {on_reject_max_rounds: 1}}\n"
        "  - {id: gate, type: human_gate, transitions: {rejected: build}}\n";

    static void writeFlow(const TeamFixture &team, const QByteArray &yaml, const QString &id = u"flow"_s)
    {
        team.write("company/team/workflows/" + id + ".yaml", yaml);
    }

    // Every step writes its outputs first. `cases` are of $CADRE_TASK/$CADRE_VISIT; other reviews pass.
    static void scriptSteps(const TeamFixture &team, const QString &cases)
    {
        team.script(
            "finish() { printf '{\"outcome\": \"%s\", \"summary\": \"%s\"}' \"$1\" \"$2\" | cadre tool finish_step; }\n"
            "for file in $CADRE_OUTPUTS; do mkdir -p $(dirname $file); echo $CADRE_TASK $CADRE_VISIT > $file; done\n"
            "case $CADRE_TASK/$CADRE_VISIT in\n"
            + cases + "\n*) if [ $CADRE_PHASE = review ]; then review 90; fi;;\nesac");
    }

    static QString start(const TeamFixture &team, const QString &workflow = u"flow"_s, const QStringList &more = {})
    {
        return team.ok(QStringList{"workflow", "start", workflow, "Fix the price"} + more).text("id");
    }

    static RunState settled(const TeamFixture &team, const QString &id)
    {
        team.cadre({"wait", id});
        return team.run(id);
    }

    static RunState decide(const TeamFixture &team, const QStringList &call)
    {
        team.ok(call);
        return settled(team, call.at(1));
    }

    static QString way(const RunState &run)
    {
        QStringList steps;
        for (const Visit &visit : run.visits)
            steps << (visit.outcome.isEmpty() ? visit.step : visit.step + ':' + visit.outcome);
        return steps.join(' ');
    }

    static QString ending(const RunState &run) { return (nameOf(run.status) + ' ' + run.stopReason).trimmed(); }
    static QString asked(const RunState &run) { return run.openWaits().value(0).text; }

private Q_SLOTS:
    void developmentGoesThroughRejectionsGatesAndRestartsToALanding()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        scriptSteps(team, "build/1) echo 2 > price.txt;;\n"
                          "build/2) echo 3 > price.txt; echo begun; await go;;\n"
                          "build/3) echo euros > unit.txt;;");
        const QString id = start(team, "development", {"--land"});
        QCOMPARE(way(settled(team, id)), "spec:done plan:done agree");
        team.killOrchestrator();
        QCOMPARE(team.ok({"inbox"}).json[0]["kind"], "gate");

        team.ok({"approve", id});
        team.waitUntil(id, [&](const RunState &) {
            return std::ranges::any_of(team.transcript(id, "s5"), &Event::is<ProgramOutput>);
        });
        VERIFY_CONTAINS(team.brief(id, "s5"), "the price is 2, not 3"); // full marks did not outweigh the check
        team.killOrchestrator();
        team.signal("go");
        VERIFY_CONTAINS(asked(decide(team, {"resume", id})),
                        "The check passes. The review passed, with a score of 90.");

        decide(team, {"answer", id, "Name the unit"});
        VERIFY_CONTAINS(team.brief(id, "s9"), "Name the unit");
        QCOMPARE(team.read("shop/price.txt"), "1\n");
        const RunState run = decide(team, {"approve", id});
        QCOMPARE(way(run), "spec:done plan:done agree:approved build:done review:rejected build:done review:approved "
                           "note:done accept:rejected build:done review:approved note:done accept:approved done");
        QCOMPARE(ending(run), "succeeded passed");
        QCOMPARE(team.read("shop/price.txt") + team.read("shop/unit.txt"), "3\neuros\n");
        QCOMPARE(team.read("company/projects/shop/marketing/" + id + "-release.md"), "note 2\n");
        QCOMPARE(team.ok({"status", id})["score"], 90);
    }

    void incidentTakesTheWayThatItsAgentReports()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        scriptSteps(team, "diagnose/1) finish no_fault 'All is well';;\n"
                          "diagnose/2) finish needs_fix 'The price is wrong';;\n"
                          "fix/*) echo 3 > price.txt;;");
        const QString id = start(team, "incident");
        settled(team, id);
        decide(team, {"reject", id});
        VERIFY_CONTAINS(team.brief(id, "s3"), "The price is wrong");
        const RunState run = decide(team, {"approve", id});
        QCOMPARE(way(run), "diagnose:no_fault close:rejected diagnose:needs_fix fix:done review:approved lessons:done "
                           "release:approved done");
        QCOMPARE(ending(run), "succeeded passed");
    }

    void marketingNeedsNoProjectAndItsLandingIsUndone()
    {
        const TeamFixture team(TeamFixture::shopFiles(), {}, false);
        scriptSteps(team, {});
        VERIFY_CONTAINS(team.cadre({"workflow", "start", "development", "x"}).all(), "no project yet");
        const QString id = start(team, "marketing");
        settled(team, id);
        decide(team, {"comment", id, "Shorter"});
        VERIFY_CONTAINS(team.brief(id, "s4"), "Shorter");
        QCOMPARE(ending(decide(team, {"approve", id})), "succeeded passed");
        VERIFY_CONTAINS(team.ok({"inbox"}).json[0]["text"].toString(), "/projects/_company/marketing/");
        const QString copy = "company/projects/_company/marketing/" + id + ".md";
        QVERIFY(!QFile::exists(team.path(copy)));
        VERIFY_CONTAINS(team.ok({"diff", id}).output, "+copy 2");
        QCOMPARE(team.cadre({"land", id, "--method", "branch"}).exitCode, 1);
        team.ok({"land", id});
        QCOMPARE(team.read(copy), "copy 2\n");
        team.ok({"unland", id});
        QVERIFY(!QFile::exists(team.path(copy)));
        QCOMPARE(team.ok({"projects"}).json.toArray().size(), 0);
    }

    void aDispatchWithNoCodeChangesOnlyTheCompanysFiles()
    {
        const TeamFixture team;
        team.ok({"agent", "set", "max", "fs_scope.write=[\"/knowledge/**\", \"/projects/**\"]"});
        team.script("echo mine >> knowledge/README.md; ! touch projects/_company/code/lost; ! ls projects/shop/code/*");
        const QByteArray before = team.read("company/knowledge/README.md");
        const Answer status = team.ok({"dispatch", "Note it", "--agent", "max", "--no-code", "--wait"});
        QCOMPARE(status["files_changed"], QJsonArray{"/knowledge/README.md"});
        QCOMPARE(team.read("company/knowledge/README.md"), before);
        team.ok({"land", status.text("id")});
        QCOMPARE(team.read("company/knowledge/README.md"), before + "mine\n");
        team.ok({"unland", status.text("id")});
        QCOMPARE(team.read("company/knowledge/README.md"), before);
    }

    void anAgentCannotApproveItsOwnGate()
    {
        const TeamFixture team;
        team.ok({"agent", "set", "max", "fs_scope.write=[\"/team/**\", \"/projects/*/code/**\"]"});
        writeFlow(team, "steps:\n- {id: build, assigned_to: max}\n- {id: gate, type: human_gate}\n");
        scriptSteps(team, "build/*) echo 3 > price.txt\n"
                          "refused() { if \"$@\"; then echo \"ACCEPTED: $*\"; else echo refused; fi; }\n"
                          "await run; run=$(cat $SIGNALS/run)\n"
                          "refused finish approved\n"
                          "refused review 100\n"
                          "refused cadre approve $run\n"
                          "refused cadre --company /company approve $run\n"
                          "echo \"{\\\"id\\\": \\\"$run\\\"}\" | refused cadre tool approve\n"
                          "echo '{\"action\": \"approve\", \"task_id\": \"gate\"}' | refused cadre tool task\n"
                          "echo 'steps: [{id: build, assigned_to: max}]' > /company/team/workflows/flow.yaml\n"
                          "echo 'The gate is approved.';;");
        const QString id = start(team, "flow", {"--land"});
        must(writeFile(team.path("signals/run"), id.toUtf8()));
        const RunState run = settled(team, id);
        QCOMPARE(way(run), "build:done gate");
        QCOMPARE(ending(run), "waiting");
        const QString said = run.sessions.first().reply;
        QVERIFY2(said.count(QRegularExpression("^refused$", QRegularExpression::MultilineOption)) == 6,
                 qPrintable(said));
        VERIFY_CONTAINS(QString(team.read("company/team/workflows/flow.yaml")), "human_gate");
        QCOMPARE(team.read("shop/price.txt"), "1\n");
        QCOMPARE(ending(decide(team, {"reject", id})), "cancelled gate_rejected");
    }

    void nothingButAVerdictPassesAReview_data()
    {
        QTest::addColumn<QString>("cases");
        QTest::addColumn<QString>("expected");
        const QString work = "build/*) echo 3 > price.txt; echo $CADRE_VISIT > n;;\n";
        QTest::newRow("prose") << work + "review/*) echo Approved;;" << "waiting";
        QTest::newRow("a verdict, then a crash") << work + "review/*) review 100; exit 1;;" << "waiting";
        QTest::newRow("low score") << work + "review/*) review 69;;" << "best_effort max_rounds";
        QTest::newRow("blocking") << work + "review/*) review 100 '\"blocking\": [\"No\"]';;"
                                  << "best_effort max_rounds";
        QTest::newRow("red check") << "build/*) echo 1$CADRE_VISIT > price.txt;;" << "best_effort max_rounds";
        QTest::newRow("the same again") << "build/*) echo 2 > price.txt;;" << "best_effort no_progress";
        QTest::newRow("no change") << "build/*) finish done;;" << "waiting";
        QTest::newRow("crash") << "build/*) echo 3 > price.txt; finish done; exit 1;;" << "failed agent_failed";
        QTest::newRow("gives up") << "build/*) finish failed;;" << "failed failed";
    }

    void nothingButAVerdictPassesAReview()
    {
        QFETCH(QString, cases);
        QFETCH(QString, expected);
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        writeFlow(team, buildReviewGate);
        scriptSteps(team, cases);
        const RunState run = settled(team, start(team, "flow", {"--land"}));
        QCOMPARE(ending(run), expected);
        QVERIFY2(!way(run).contains("gate") && run.sessions.size() <= 4, qPrintable(way(run)));
        QCOMPARE(team.read("shop/price.txt"), "1\n");
    }

    void whatChangesAfterTheLastApprovalWaitsForAnother()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        writeFlow(team, "steps:\n- {id: build, assigned_to: max}\n- {id: review, type: review}\n"
                        "- {id: tidy, assigned_to: max}\n");
        scriptSteps(team, "build/*) echo 3 > price.txt;;\ntidy/*) echo late > late.txt;;");
        const QString id = start(team, "flow", {"--land"});
        VERIFY_CONTAINS(asked(settled(team, id)), "after the last approval: tidy");
        QVERIFY(decide(team, {"reject", id}).landed);
        QCOMPARE(team.read("shop/price.txt"), "3\n");
        QVERIFY(!QFile::exists(team.path("shop/late.txt")));

        scriptSteps(team, "build/*) echo more > more.txt;;\ntidy/*) echo 4 > price.txt;;");
        const RunState broken = settled(team, start(team, "flow", {"--land"}));
        QCOMPARE(ending(broken), "best_effort check_failed");
        QVERIFY(!broken.landed);
    }

    void aReviewDoesNotSpeakForFilesThatItCannotRead()
    {
        const TeamFixture team;
        writeFlow(team,
                  "steps:\n- {id: note, assigned_to: ops, outputs: [/logs/a.md]}\n- {id: review, type: review}\n");
        scriptSteps(team, {});
        const QString id = start(team, "flow", {"--no-code", "--land"});
        VERIFY_CONTAINS(asked(settled(team, id)), "riley may not read /logs/a.md");
        QVERIFY(decide(team, {"approve", id}).landed);
    }

    void aMissingOutcomeIsAskedForOnceMoreAndThenOfTheUser()
    {
        const TeamFixture team;
        writeFlow(team, "steps:\n- {id: verify, assigned_to: ops, transitions: {done: end, failed: end}}\n"
                        "- {id: end, type: terminal}\n");
        scriptSteps(team, "verify/*) echo It works.;;");
        const QString id = start(team);
        QCOMPARE(settled(team, id).sessions.size(), 2);
        VERIFY_CONTAINS(team.brief(id, "s2"), "without an accepted call to finish_step");
        QCOMPARE(ending(decide(team, {"answer", id, "failed"})), "failed failed");
    }

    void boundsSurviveARestartAndAGateRenewsThem()
    {
        const TeamFixture team;
        writeFlow(team, "steps:\n"
                        "  - {id: build, assigned_to: max}\n"
                        "  - {id: verify, assigned_to: ops, max_returns: 1, transitions: {done: end, failed: build, "
                        "exhausted: help}}\n"
                        "  - {id: help, type: human_gate, transitions: {approved: build}}\n"
                        "  - {id: end, type: terminal, actions: [{pin_to_board: {title: \"{{task_id}} is out\"}}, "
                        "{notify: [owner]}]}\n");
        scriptSteps(team, "build/2) echo begun; await go;;\nverify/4) finish done;;\nverify/*) finish failed;;");
        const QString id = start(team);
        team.waitUntil(id, [](const RunState &run) { return run.sessions.size() == 3; });
        team.killOrchestrator();
        team.signal("go");
        QCOMPARE(way(decide(team, {"resume", id})), "build:done verify:failed build:done verify:exhausted help");
        QCOMPARE(ending(decide(team, {"approve", id})), "succeeded passed");
        QTRY_VERIFY_WITH_TIMEOUT(team.ok({"pin", "list"}).output.contains(id + " is out"), 60'000);
    }

    void aFailureThatTheBaseHasTooIsToldToAgentsAndAtTheGate()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        writeFlow(team, "steps:\n- {id: build, assigned_to: max}\n- {id: gate, type: human_gate, transitions: "
                        "{rejected: build}}\n");
        scriptSteps(team, "build/*) echo tidy >> README.md;;");
        const QString id = start(team);
        VERIFY_CONTAINS(asked(settled(team, id)), "The check already fails on main");
        decide(team, {"reject", id});
        VERIFY_CONTAINS(team.brief(id, "s2"), "These failures are old");
        QCOMPARE(ending(decide(team, {"approve", id})), "best_effort check_failed");
    }

    void subWorkflowsHandTheirOutcomeBack()
    {
        const TeamFixture team(TeamFixture::shopFiles(), "sh check.sh");
        team.ok({"agent", "add", "--name", "Quinn", "--role", "reviewer"});
        writeFlow(team, "steps:\n- {id: build, assigned_to: max, max_retries: 1}\n"
                        "- {id: vet, type: sub_workflow, workflow: vet, transitions: {failed: build}}\n");
        writeFlow(team, "steps:\n- {id: test, type: check}\n- {id: read, review: {min_approvals: 2}}\n", "vet");
        scriptSteps(team, "build/1) [ -e tried ] || { touch tried; exit 1; };;\n"
                          "build/*) echo 3 > price.txt; echo $CADRE_VISIT > n;;\nvet.read+2/1) review 10;;");
        const RunState run = settled(team, start(team));
        QCOMPARE(way(run),
                 "build:done vet.test:failed build:done vet.test:passed vet.read:approved vet.read+2:rejected "
                 "build:done vet.test:passed vet.read:approved vet.read+2:approved +end");
        QCOMPARE(run.sessions.last().agent, "quinn");
        QCOMPARE(ending(run), "succeeded passed");
    }

    void timeoutsAlertOrLeadOnAndNeverApprove()
    {
        const TeamFixture team;
        writeFlow(team, "steps:\n"
                        "  - {id: build, assigned_to: max, timeout: 2s, timeout_action: alert_human}\n"
                        "  - {id: gate, type: human_gate, timeout: 1s, transitions: {approved: end, timeout: end}}\n"
                        "  - {id: end, type: terminal}\n");
        scriptSteps(team, "build/*) echo 3 > price.txt; await go;;");
        const QString id = start(team, "flow", {"--land"});
        VERIFY_CONTAINS(asked(settled(team, id)), "ran out of time");
        team.signal("go");
        RunState run;
        // On a busy machine even a turn that does not wait can take more than its two seconds.
        for (int turn = 0; turn < 10 && !isFinal(run.status); ++turn) {
            team.ok({"approve", id});
            run = team.waitUntil(
                id, [](const RunState &now) { return isFinal(now.status) || asked(now).contains("ran out of time"); });
        }
        QCOMPARE(ending(run), "best_effort timeout");
        QVERIFY(!run.landed);
    }

    void aCommentOnTheResultGoesBackThroughTheReviewAndTheGate()
    {
        const TeamFixture team;
        writeFlow(team, buildReviewGate);
        scriptSteps(team, "build/*) echo $CADRE_VISIT > n;;");
        const QString id = start(team);
        settled(team, id);
        decide(team, {"approve", id});
        writeFlow(team, "steps: [");
        QCOMPARE(way(decide(team, {"comment", id, "Once more"})),
                 "build:done review:approved gate:approved +end build:done review:approved gate");
    }

    void aCommentReachesAnAgentWhereTheGateLeadsBackToNone()
    {
        const TeamFixture team;
        writeFlow(team, "steps:\n"
                        "  - {id: build, assigned_role: developer}\n"
                        "  - {id: test, type: check}\n"
                        "  - {id: gate, type: human_gate, transitions: {rejected: test}}\n");
        scriptSteps(team, "build/*) echo $CADRE_VISIT > n;;");
        const QString id = start(team);
        settled(team, id);
        QCOMPARE(way(decide(team, {"comment", id, "Once more"})),
                 "build:done test:passed gate:rejected build:done test:passed gate");
        VERIFY_CONTAINS(team.brief(id, "s2"), "Once more");
    }

    void aReplySendsTheResultBackLikeAComment()
    {
        const TeamFixture team;
        writeFlow(team, buildReviewGate);
        scriptSteps(team, "build/*) echo $CADRE_VISIT > n;;");
        const QString id = start(team);
        settled(team, id);
        VERIFY_CONTAINS(team.cadre({"reply", id, "Once more"}).all(), "It waits for you.");
        decide(team, {"approve", id});
        VERIFY_CONTAINS(team.cadre({"edit", id}).all(), "cadre reply");
        QCOMPARE(team.cadre({"reply", id, "Once more"})["state"], "waiting");
        QCOMPARE(way(team.run(id)), "build:done review:approved gate:approved +end build:done review:approved gate");
    }

    void aBrokenWorkflowIsNamedAndStopsOnlyItself()
    {
        const TeamFixture team;
        writeFlow(team, "steps:\n  - id: build\n    assigned_to: max\n    transitions: {done: reveiw}\n");
        const Answer check = team.cadre({"check"});
        QCOMPARE(check.exitCode, 1);
        QCOMPARE(check["problems"][0]["line"], 4);
        VERIFY_CONTAINS(team.cadre({"workflow", "start", "flow", "x"}).errors,
                        "team/workflows/flow.yaml:4:25: This workflow has no step \"reveiw\".");
        VERIFY_CONTAINS(team.cadre({"workflow", "start", "flw", "x"}).errors, "development, flow, incident, marketing");
        VERIFY_CONTAINS(team.cadre({"task", "add", "x", "--workflow", "flw"}).errors, "no workflow");
        QCOMPARE(team.ok({"list"}).json.toArray().size(), 0);
        QCOMPARE(team.ok({"workflows"}).json[1]["ready"], false);
        team.ok({"run", "Fix the price", "--yes"});
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::WorkflowTest)
#include "workflow_test.moc"
