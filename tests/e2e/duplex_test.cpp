#include "support/mock_model.h"
#include "support/team_fixture.h"
#include "support/testing.h"
#include "system/files.h"
#include "system/format.h"

#include <QDateTime>
#include <QJsonDocument>

namespace cadre::testing {

// What passes between the user and a real CLI that is at work.
class DuplexTest : public QObject
{
    Q_OBJECT

    static constexpr auto code = "/company/projects/shop/code";

    static QJsonObject shell(const QString &command) { return {{"shell", command}}; }
    static QJsonObject work(const QJsonArray &steps) { return {{"work", steps}}; }

    static QJsonObject limitedOnceUntil(qint64 reset)
    {
        const QJsonObject headers{{"anthropic-ratelimit-unified-status", "rejected"},
                                  {"anthropic-ratelimit-unified-representative-claim", "five_hour"},
                                  {"anthropic-ratelimit-unified-reset", QString::number(reset)}};
        const QJsonObject limited{{"status", 429}, {"times", 1}, {"headers", headers}, {"text", "Back."}};
        return {{"work", QJsonObject{{"when", QJsonArray{"[mock:work]"}}, {"steps", QJsonArray{limited}}}}};
    }

    static QString lastSent(const MockModel &model)
    {
        return QString::fromUtf8(QJsonDocument(model.requests().constLast()).toJson(QJsonDocument::Compact));
    }

    static QString warning(const Answer &status, const QString &category)
    {
        const auto warnings = fromJson<QList<Remark>>(status["warning_details"]);
        const auto found = std::ranges::find(warnings, category, &Remark::category);
        return found == warnings.end() ? QString() : found->text;
    }

    static QString dispatch(const TeamFixture &team, const QString &allow = u"yolo"_s)
    {
        return team.ok({"dispatch", "[mock:work]", "--allow", allow}).text("id");
    }

    static QJsonValue nextQuestion(const TeamFixture &team, const QString &id)
    {
        team.waitUntil(id, [](const RunState &run) { return !run.openWaits().isEmpty(); });
        return team.ok({"inbox"}).json[0];
    }

private Q_SLOTS:
    void tellReachesTheRunningTurn()
    {
        const TeamFixture team;
        const MockModel model(work({shell("until [ -e " + team.path("signals/go") + " ]; do sleep 0.1; done")}), code);
        team.useEngine(model.claudeEngine());
        const QString id = dispatch(team);
        team.waitUntil(id, [&](const RunState &) { return !model.requests().isEmpty(); });
        team.ok({"tell", id, "Mind the walrus."});
        team.signal("go");
        team.ok({"wait", id});

        VERIFY_CONTAINS(lastSent(model), "Mind the walrus.");
        QVERIFY(std::ranges::any_of(team.transcript(id, "s1"), [](const Event &event) {
            return event.is<PromptGiven>() && event.as<PromptGiven>().text == u"Mind the walrus.";
        }));
        QCOMPARE(team.run(id).sessions.size(), 1);
        QCOMPARE(team.run(id).messages.first().delivery, Delivery::Delivered);
    }

    void permissionQuestionsWaitInTheInbox_data()
    {
        QTest::addColumn<bool>("claude");
        QTest::newRow("claude") << true;
        QTest::newRow("opencode") << false;
    }

    void permissionQuestionsWaitInTheInbox()
    {
        QFETCH(bool, claude);
        const TeamFixture team;
        const MockModel model(work({shell("touch yes.txt"), shell("touch no.txt")}), code);
        team.useEngine(claude ? model.claudeEngine() : model.opencodeEngine());
        const QString id = dispatch(team, "ask");

        const QJsonValue first = nextQuestion(team, id);
        QCOMPARE(first["kind"], "permission");
        VERIFY_CONTAINS(first["text"].toString(), "touch yes.txt");
        QCOMPARE(team.cadre({"status", id})["state"], "waiting");
        team.ok({"approve", first["id"].toString()});
        const QJsonValue second = nextQuestion(team, id);
        VERIFY_CONTAINS(second["text"].toString(), "touch no.txt");
        team.ok({"reject", second["id"].toString()});

        QCOMPARE(team.ok({"wait", id})["files_changed"], QJsonArray{"yes.txt"});
        QCOMPARE(team.run(id).sessions.size(), 1);
    }

    void aQuestionGoesWithItsSession()
    {
        const TeamFixture team;
        const MockModel model(work({shell("touch no.txt")}), code);
        team.useEngine(model.claudeEngine());
        const QString cancelled = dispatch(team, "ask");
        nextQuestion(team, cancelled);
        QCOMPARE(team.cadre({"cancel", cancelled})["files_changed"], QJsonArray());
        QCOMPARE(team.ok({"inbox"}).json, QJsonArray());

        const QString crashed = dispatch(team, "ask");
        nextQuestion(team, crashed);
        team.killOrchestrator();
        QCOMPARE(team.cadre({"wait", crashed})["state"], "interrupted");
        QCOMPARE(std::ranges::count(team.run(crashed).openWaits(), WaitKind::Permission, &Wait::kind), 0);
    }

    void aQuestionThatAHookAnswersLeavesTheInbox()
    {
        const TeamFixture team;
        const QString stream = uR"({"type":"control_request","request_id":"r","request":{"subtype":"can_use_tool"}})"
                               u"\n"
                               uR"({"type":"control_cancel_request","request_id":"r"})"_s;
        team.useEngine({.name = "asker",
                        .protocol = "claude",
                        .command = {"/bin/sh", "-c", "printenv STREAM; cat >/dev/null"},
                        .env = {{"ANTHROPIC_API_KEY", "dummy"}, {"STREAM", stream}}});
        const QString id = dispatch(team, u"ask"_s);
        team.waitUntil(id, [](const RunState &run) { return run.waits.size() == 1 && run.openWaits().isEmpty(); });
        QCOMPARE(team.run(id).waits.first().decision, Decision::Withdrawn);
        QCOMPARE(team.run(id).status, RunStatus::Running);
    }

    // Claude Code exits 0 when the model answers in prose where a structured answer was asked for.
    void proseIsNoPlan()
    {
        const TeamFixture team;
        const MockModel model({}, code);
        team.useEngine(model.claudeEngine());
        const Answer status = team.cadre({"run", "Put the price right", "--yes"});
        QCOMPARE(status.exitCode, 1);
        VERIFY_CONTAINS(status.output, "plan");
        for (const Session &session : team.run(status.text("id")).sessions)
            QCOMPARE(session.phase, Phase::Plan);
    }

    void anEngineThatCannotAskChangesNothing()
    {
        const TeamFixture team;
        team.script("echo 9 > price.txt || echo \"refused, as $CADRE_MODEL at $CADRE_EFFORT\"");
        const Answer status =
            team.ok({"dispatch", "Go", "--allow", "ask", "--model", "m1", "--effort", "low", "--wait"});
        VERIFY_CONTAINS(status.text("reply"), "refused, as m1 at low");
        QCOMPARE(status["files_changed"], QJsonArray());
        VERIFY_CONTAINS(warning(status, "unsupported_permissions"), "may only read");
    }

    void aPlanLimitHoldsAllWorkUntilItsResetEvenAfterACrash()
    {
        const TeamFixture team;
        const qint64 reset = QDateTime::currentSecsSinceEpoch() + 25;
        const MockModel model(limitedOnceUntil(reset), code);
        Engine engine = model.claudeEngine();
        engine.env = {{"CLAUDE_CODE_OAUTH_TOKEN", "dummy"}};
        team.useEngine(engine);

        const QString first = dispatch(team);
        const QJsonValue notice = nextQuestion(team, first);
        QLocale::setDefault(QLocale::c()); // as the orchestrator has it
        VERIFY_CONTAINS(notice["text"].toString(), formatTime(reset * 1000));
        const QString second = dispatch(team);
        QCOMPARE(team.cadre({"wait", second})["state"], "waiting");
        QCOMPARE(team.ok({"inbox"}).json.toArray().size(), 1);
        QCOMPARE(model.requests().size(), 1);
        team.killOrchestrator();
        team.cadre({"wait", first}); // starts another

        for (const QString &id : {first, second}) {
            const RunState run =
                team.waitUntil(id, [](const RunState &run) { return run.status == RunStatus::Succeeded; });
            QCOMPARE(run.rounds.size(), 1);
            QVERIFY(run.sessions.last().startedAt >= reset * 1000);
        }
        QCOMPARE(model.requests().size(), 3);
        QCOMPARE(team.ok({"inbox"}).json, QJsonArray());
    }

    void aKeyPaysAtAPlansLimitOnlyForTheRunThatWasAllowedTo()
    {
        const TeamFixture team;
        const MockModel model(limitedOnceUntil(QDateTime::currentSecsSinceEpoch() + 3600), code);
        Engine engine = model.claudeEngine();
        engine.env = {{"CLAUDE_CODE_OAUTH_TOKEN", "dummy"}};
        team.useEngine(engine);
        team.ok({"config", "set", "engines.claude.withhold_key", "true"});
        qputenv("ANTHROPIC_API_KEY", "dummy-paid");

        const QString id = dispatch(team);
        const QString option = team.cadre({"wait", id})["waits"][0]["options"][0].toString();
        QCOMPARE(team.cadre({"answer", id, "No, wait"}).exitCode, 1);
        QCOMPARE(model.requests().size(), 1);
        QVERIFY(!lastSent(model).contains("dummy-paid"));

        team.ok({"answer", id, option});
        QVERIFY(team.ok({"wait", id})["cost_usd"].toDouble() > 0);
        VERIFY_CONTAINS(lastSent(model), "dummy-paid");
        QCOMPARE(team.cadre({"wait", dispatch(team)})["state"], "waiting");
        QCOMPARE(model.requests().size(), 2);
    }

    void aBudgetStopsATurnThatIsUnderWay_data()
    {
        QTest::addColumn<QString>("budget");
        QTest::newRow("tokens") << "{daily_token_limit: 230}";
        QTest::newRow("dollars") << "{session_usd: 0.0008}";
    }

    void aBudgetStopsATurnThatIsUnderWay()
    {
        QFETCH(QString, budget);
        const TeamFixture team;
        const MockModel model(work({shell("true"), shell("sleep 1000")}), code);
        team.useEngine(model.claudeEngine());
        team.set("budget", budget);
        const Answer status = team.cadre({"dispatch", "[mock:work]", "--allow", "yolo", "--model", "sonnet", "--wait"});
        QCOMPARE(status["stop_reason"], "over_budget");
        QCOMPARE(fromJson<Usage>(status["usage"]), (Usage{200, 80, 40}));
    }

    void theClisPriceReplacesWhatWasEstimatedMeanwhile()
    {
        const TeamFixture team;
        const MockModel model(work({shell("true")}), code);
        team.useEngine(model.claudeEngine());
        const Answer status = team.ok({"dispatch", "[mock:work]", "--allow", "yolo", "--model", "sonnet", "--wait"});
        QCOMPARE(status["cost_usd"].toDouble(), 0.000808);
        QVERIFY(!team.run(status.text("id")).sessions.first().tally.estimated);
    }

    void theRawStreamIsKeptWithSecretsMasked()
    {
        const TeamFixture team;
        const QString secret = "ghp_" + u"aB3"_s.repeated(12);
        const MockModel model(work({QJsonObject{{"text", "It is " + secret},
                                                {"shell", "echo; echo the key:; echo " + secret
                                                              + "; echo $ANTHROPIC_API_KEY $OWN_TOKEN"}}}),
                              code);
        Engine engine = model.claudeEngine();
        engine.env = {{"ANTHROPIC_API_KEY", "key-aB3aB3-1"}, {"OWN_TOKEN", "quoted\"aB3aB3"}};
        team.useEngine(engine);
        const QString id = dispatch(team);
        team.ok({"wait", id});
        QVERIFY(!team.ok({"replay", id}).output.contains("aB3aB3"));

        const QByteArray raw = must(readFile(team.paths().rawStream(id, team.run(id).sessions.first().id)));
        QVERIFY(raw.contains("It is [secret]") && raw.contains("echo [secret]"));
        QVERIFY(!raw.contains("aB3aB3"));
        for (const QByteArray &line : raw.trimmed().split('\n'))
            QVERIFY(QJsonDocument::fromJson(line).object().contains("type"));
    }

    void theUsersOwnSetUpWorksAsInTheirTerminal()
    {
        const TeamFixture team;
        const QString home = qEnvironmentVariable("HOME");
        const auto own = [&](const QString &path, const QByteArray &text) {
            must(writeFile(home + u'/' + path, text));
        };
        own(".claude/CLAUDE.md", "Always mention otters.");
        own(".claude/commands/greet.md", "Say hello to $ARGUMENTS in Welsh. [mock:work]");
        own("dotfiles/knit/SKILL.md", "---\nname: knit\ndescription: Knits a scarf\n---\nCast on forty stitches.");
        must(makeFolder(home + "/.claude/skills"));
        QVERIFY(QFile::link(home + "/dotfiles/knit", home + "/.claude/skills/knit"));
        own(".claude/.credentials.json", "the user's login");
        own(".claude/hooks/start.sh", "echo the hook has run");
        const QJsonObject hook{{"type", "command"}, {"command", "sh ~/.claude/hooks/start.sh"}};
        const QJsonObject hooks{{"SessionStart", QJsonArray{QJsonObject{{"hooks", QJsonArray{hook}}}}}};
        own(".claude/settings.json",
            QJsonDocument(QJsonObject{{"hooks", hooks},
                                      {"enabledPlugins", QJsonObject{{"lint@mine", true}, {"old@mine", false}}}})
                .toJson());
        const QJsonObject notes{{"command", "cadre"}, {"args", QJsonArray{"mcp"}}, {"alwaysLoad", true}};
        own(".claude.json", QJsonDocument(QJsonObject{{"mcpServers", QJsonObject{{"notes", notes}}}}).toJson());

        const QJsonObject skill{{"call", QJsonObject{{"name", "Skill"}, {"args", QJsonObject{{"skill", "knit"}}}}}};
        const MockModel model(work({shell("cat ~/.claude/.credentials.json; echo x >> ~/.claude/CLAUDE.md"), skill}),
                              code);
        team.useEngine(model.claudeEngine());
        const QStringList greet{"dispatch", "/greet Ada", "--allow", "yolo", "--wait"};
        const Answer plain = team.ok(greet);
        for (const char *text : {"Say hello to Ada in Welsh.", "Always mention otters.", "Knits a scarf",
                                 "Cast on forty stitches.", "Read-only file system"})
            VERIFY_CONTAINS(lastSent(model), text);
        for (const char *text : {"the user's login", "the hook has run", "mcp__notes"})
            QVERIFY2(!lastSent(model).contains(text), text);
        VERIFY_CONTAINS(warning(plain, "user_mcp_left_out"), ": notes.");
        VERIFY_CONTAINS(warning(plain, "user_hooks_left_out"), ": SessionStart.");
        VERIFY_CONTAINS(warning(plain, "user_hooks_left_out"), "engines.claude.user_hooks");
        VERIFY_CONTAINS(warning(plain, "user_plugins_left_out"), ": lint@mine.");

        const QString config = u"config/cadre/config.yaml"_s;
        team.write(config,
                   team.read(config).replace("\"protocol\"", "\"user_mcp\": true, \"user_hooks\": true, \"protocol\""));
        QCOMPARE(team.ok(greet)["warnings"].toArray().size(), 1);
        VERIFY_CONTAINS(lastSent(model), "the hook has run");
        VERIFY_CONTAINS(lastSent(model), "mcp__notes");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::DuplexTest)
#include "duplex_test.moc"
