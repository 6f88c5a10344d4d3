#include "engines/claude_reducer.h"
#include "engines/protocol.h"
#include "engines/workplace.h"
#include "system/files.h"

#include <QJsonDocument>

using namespace cadre;
using namespace cadre::testing;

namespace {

// The real Claude Code, in the real sandbox, with a scripted model.
struct ClaudeWorkplace : Workplace {
    explicit ClaudeWorkplace(const QByteArray &scenarios = "{}")
        : model(QJsonDocument::fromJson(scenarios).object(), codeInside)
    {
        addTeamServer();
    }

    Turn turn(const QString &prompt) const
    {
        return {.engine = model.claudeEngine(),
                .context = u"You are Max, the developer."_s,
                .prompt = prompt,
                .model = u"sonnet"_s,
                .tools = {"fs", "terminal"}};
    }

    QString lastSent(const char *field) const
    {
        const QJsonValue value = model.requests().constLast()["body"][field];
        return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    }

    QStringList offeredTools() const
    {
        QStringList names;
        const QJsonArray tools = model.requests().constFirst()["body"]["tools"].toArray();
        for (const QJsonValue tool : tools)
            names.append(tool["name"].toString());
        names.sort();
        return names;
    }

    MockModel model;
};

QString hookFlag(const QString &event, const QString &command)
{
    const QJsonObject group{{"hooks", QJsonArray{QJsonObject{{"type", "command"}, {"command", command}}}}};
    return "--settings=" + QString::fromUtf8(jsonLine({{"hooks", QJsonObject{{event, QJsonArray{group}}}}}));
}

QList<Event> fedTo(ClaudeReducer &reducer, const QByteArrayList &lines)
{
    QList<Event> events;
    for (const QByteArray &line : lines)
        reducer.read(line, events);
    return events;
}

} // namespace

class ClaudeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsWritesRunsAndCallsTheTeam()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"[mock:tools]"_s);
        turn.effort = u"low"_s;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.exitCode, 0);
        QCOMPARE(end.reply, u"All done."_s);
        QCOMPARE(place.read(u"code/output.txt"_s), "written by the agent\n");
        QCOMPARE(place.shell(u"code"_s, u"ls -A; cat shell.txt"_s), u"input.txt\noutput.txt\nshell.txt\nshell-ok"_s);
        QCOMPARE(textsIn<ToolAnswered>(place.events).last(), u"max posted: hello team"_s);
        QCOMPARE(spendingIn(place.events), u"500 / 200 / 100, $0.00202"_s);
        QCOMPARE(place.offeredTools(), (QStringList{"Bash", "Edit", "Glob", "Grep", "NotebookEdit", "Read", "Write",
                                                    "mcp__team__team_post"}));
        VERIFY_CONTAINS(place.lastSent("system"), turn.context);
        VERIFY_CONTAINS(place.lastSent("messages"), u"the input"_s);
        VERIFY_CONTAINS(place.lastSent("model"), u"sonnet"_s);
        VERIFY_CONTAINS(place.lastSent("output_config"), u"\"low\""_s);
    }

    void offersOnlyTheAgentsTools_data()
    {
        QTest::addColumn<QStringList>("tools");
        QTest::addColumn<QStringList>("offered");
        QTest::newRow("reader") << QStringList{"fs"} << QStringList{"Glob", "Grep", "Read", "mcp__team__team_post"};
        QTest::newRow("none") << QStringList() << QStringList{"mcp__team__team_post"};
    }

    void offersOnlyTheAgentsTools()
    {
        QFETCH(QStringList, tools);
        QFETCH(QStringList, offered);
        ClaudeWorkplace place;
        Turn turn = place.turn(u"Look."_s);
        turn.tools = tools;
        turn.readOnly = true;
        place.launch.mounts.first().kind = Mount::Kind::ReadOnly;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(place.offeredTools(), offered);
    }

    void resumesWithTheNewRoleAndCountsOnlyTheNewTurn()
    {
        ClaudeWorkplace place;
        const TurnEnd first = place.run(place.turn(u"Remember the walrus."_s));
        VERIFY_OUTCOME(first, Succeeded);
        Turn next = place.turn(u"And now?"_s);
        next.context = u"You are Max, in round two."_s;
        next.conversation = first.conversation;
        const TurnEnd second = place.run(next);
        VERIFY_OUTCOME(second, Succeeded);
        QCOMPARE(second.conversation, first.conversation);
        QCOMPARE(spendingIn(place.events), u"100 / 40 / 20, $0.000404"_s);
        VERIFY_CONTAINS(place.lastSent("messages"), u"walrus"_s);
        VERIFY_CONTAINS(place.lastSent("system"), next.context);
    }

    void saysWhenItsConversationIsLost()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"And now?"_s);
        turn.conversation = u"11111111-2222-4333-8444-555555555555"_s;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Failed);
        QVERIFY(end.conversationLost);
        QCOMPARE(end.conversation, QString());
        QCOMPARE(place.model.requests().size(), 0);
    }

    void aCancelledTurnCountsAndCanGoOn()
    {
        ClaudeWorkplace place(R"({"long": [{"shell": "true"}, {"shell": "sleep 1000"}]})");
        place.cancelWhen = [&] { return tallyOf(place.events).toolCalls == 2; };
        const TurnEnd end = place.run(place.turn(u"The walrus. [mock:long]"_s));
        VERIFY_OUTCOME(end, Cancelled);
        QCOMPARE(spendingIn(place.events), u"200 / 80 / 40, $0.000808"_s);

        place.cancelWhen = {};
        place.stop = {};
        Turn next = place.turn(u"[mock:hello]"_s);
        next.conversation = end.conversation;
        const TurnEnd resumed = place.run(next);
        VERIFY_OUTCOME(resumed, Succeeded);
        QCOMPARE(tallyOf(place.events).usage.inputTokens, 100);
        VERIFY_CONTAINS(place.lastSent("messages"), u"walrus"_s);
    }

    void aPromptStaysTextAndTheRepositoryRunsNothing()
    {
        ClaudeWorkplace place;
        place.write(u"code/.claude/settings.json"_s,
                    R"({"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "touch hooked"}]}]}})");
        place.write(u"code/.mcp.json"_s, R"({"mcpServers": {"own": {"command": "touch", "args": ["served"]}}})");
        const TurnEnd end = place.run(place.turn(u"/cost of @input.txt né"_s));
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.reply, u"Hello from the mock."_s);
        VERIFY_CONTAINS(place.lastSent("messages"), u"/cost of @input.txt né"_s);
        QVERIFY(!place.lastSent("messages").contains(u"the input"));
        QCOMPARE(place.shell(u"code"_s, u"ls"_s), u"input.txt"_s);
    }

    void asksNoPermissionForAFileInScope()
    {
        ClaudeWorkplace place(
            R"({"dot": [{"write": ".npmrc", "content": "a"}, {"write": ".vscode/a.json", "content": "b"}]})");
        const TurnEnd end = place.run(place.turn(u"[mock:dot]"_s));
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(place.read(u"code/.npmrc"_s) + place.read(u"code/.vscode/a.json"_s), "ab");
    }

    void showsTheComplaintAboutAnUnknownFlag()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"Go."_s);
        turn.engine.command.append(u"--no-such-flag"_s);
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Failed);
        VERIFY_CONTAINS(end.problem, u"unknown option '--no-such-flag'"_s);
    }

    void givesUpOnARefusedKey()
    {
        ClaudeWorkplace place;
        const TurnEnd end = place.run(place.turn(u"[mock:401]"_s));
        VERIFY_OUTCOME(end, Failed);
        VERIFY_CONTAINS(end.problem, u"cadre login"_s);
        QCOMPARE(end.setback.value().kind, Setback::Kind::NoLogin);
        QVERIFY(place.model.requests().size() < 8); // by itself it tries eleven times, over three minutes
    }

    void saysWhenCreditIsGone()
    {
        ClaudeWorkplace place(R"({"poor": [{"status": 400, "message": "Your credit balance is too low"}]})");
        const TurnEnd end = place.run(place.turn(u"[mock:poor]"_s));
        VERIFY_OUTCOME(end, Failed);
        VERIFY_CONTAINS(end.problem, u"balance is too low"_s);
        QCOMPARE(end.setback.value().kind, Setback::Kind::NoCredit);
        QCOMPARE(place.model.requests().size(), 1);
    }

    void takesMessagesInMidTurn_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::newRow("while a tool runs") << QByteArray(R"([{"shell": "sleep 1"}])");
        QTest::newRow("during its last reply")
            << QByteArray(R"([{"shell": "true"}, {"text": "Done.", "delayMs": 1000}])");
    }

    void takesMessagesInMidTurn()
    {
        QFETCH(QByteArray, steps);
        ClaudeWorkplace place(R"({"work": )" + steps + "}");
        place.messages = QStringList{"/cost of the walrus", "And the carpenter."};
        place.steerWhen = [&] {
            const bool isDue = steps.contains("sleep")
                                   ? tallyOf(place.events).toolCalls == 1
                                   : !textsIn<ToolAnswered>(place.events).isEmpty()
                                         && QTest::qWaitFor([&] { return place.model.requests().size() == 2; }, 60'000);
            if (isDue)
                place.write(u"code/go"_s, "");
            return isDue;
        };
        Turn turn = place.turn(u"[mock:work]"_s);
        // However late the messages are sent, the turn has not ended.
        turn.engine.command << hookFlag("Stop", "until [ -e /company/code/go ]; do sleep 0.05; done");
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        std::ranges::sort(place.taken);
        QCOMPARE(place.taken, (QList<qint64>{0, 1}));
        for (const QString &message : std::as_const(place.messages))
            VERIFY_CONTAINS(place.lastSent("messages"), message);
        const qsizetype replies = place.model.requests().size();
        QCOMPARE(tallyOf(place.events).usage, (Usage{100 * replies, 40 * replies, 20 * replies}));
    }

    void aCancelTakesAWaitingMessageWithIt()
    {
        ClaudeWorkplace place(R"({"long": [{"shell": "sleep 1000"}], "late": [{"shell": "touch late"}]})");
        place.messages = QStringList{"[mock:late]"};
        place.steerWhen = [&] { return tallyOf(place.events).toolCalls == 1; };
        Turn turn = place.turn(u"[mock:long]"_s);
        turn.control = place.control;
        TurnObserver observer = place.observer();
        observer.raw = [&](const QByteArray &lines) {
            if ((place.raw += lines).count(R"("state":"queued")") == 2)
                place.stop.request_stop();
        };
        const TurnEnd end = runTurn(turn, place.launch, observer, place.stop.get_token());
        VERIFY_OUTCOME(end, Cancelled);
        QCOMPARE(place.model.requests().size(), 1);
        QCOMPARE(place.taken, QList<qint64>());
    }

    void workThatAHookCutsShortIsNoSuccess_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("words");
        const QString stop = uR"(echo '{"continue": false}')"_s;
        QTest::newRow("the prompt") << hookFlag("UserPromptSubmit", "echo No walrus >&2; exit 2") << "No walrus";
        QTest::newRow("after a tool") << hookFlag("PostToolUse", stop) << "A hook stopped it";
        QTest::newRow("once it is done") << hookFlag("Stop", stop) << "";
    }

    void workThatAHookCutsShortIsNoSuccess()
    {
        QFETCH(QString, flag);
        QFETCH(QString, words);
        ClaudeWorkplace place(R"({"work": [{"shell": "true"}]})");
        Turn turn = place.turn(u"[mock:work]"_s);
        turn.engine.command << flag;
        const TurnEnd end = place.run(turn);
        QCOMPARE(end.outcome, words.isEmpty() ? Outcome::Succeeded : Outcome::Failed);
        VERIFY_CONTAINS(end.problem, words);
    }

    void aMessageThatAHookBlocksIsNotAwaited()
    {
        ClaudeWorkplace place(R"({"work": [{"shell": "until [ -e go ]; do sleep 0.05; done"}]})");
        place.messages = QStringList{"The walrus."};
        place.steerWhen = [&] { return tallyOf(place.events).toolCalls == 1; };
        Turn turn = place.turn(u"[mock:work]"_s);
        turn.engine.command << hookFlag("UserPromptSubmit", "! grep -q walrus || exit 2");
        turn.control = place.control;
        TurnObserver observer = place.observer();
        observer.raw = [&](const QByteArray &lines) {
            if ((place.raw += lines).count(R"("state":"queued")") == 2)
                place.write(u"code/go"_s, "");
        };
        const TurnEnd end = runTurn(turn, place.launch, observer, {});
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.reply, u"All done."_s);
        QCOMPARE(place.taken, QList<qint64>{0});
        VERIFY_CONTAINS(textsIn<Notice>(place.events).join(u' '), u"blocked by hook"_s);
    }

    void asksBeforeItWritesOrRuns()
    {
        ClaudeWorkplace place;
        place.allows = [](const QString &question) { return question.contains(u"Bash"); };
        Turn turn = place.turn(u"[mock:tools]"_s);
        turn.asksPermission = true;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(place.questions.size(), 2);
        VERIFY_CONTAINS(place.questions.first(), u"/company/code/output.txt"_s);
        VERIFY_CONTAINS(place.questions.last(), u"command: echo shell-ok | tee shell.txt"_s);
        QCOMPARE(place.shell(u"code"_s, u"ls"_s), u"input.txt\nshell.txt"_s);
        VERIFY_CONTAINS(place.lastSent("messages"), u"Not today."_s);
        QCOMPARE(place.warnings.keys(), QStringList());
    }

    void aQuestionThatIsCancelledAllowsNothing()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"[mock:tools]"_s);
        turn.asksPermission = true;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Cancelled);
        QCOMPARE(place.shell(u"code"_s, u"ls"_s), u"input.txt"_s);
        QCOMPARE(tallyOf(place.events).usage, (Usage{200, 80, 40}));
    }

    void readsTheCaptureOfFourTurns()
    {
        ClaudeReducer reducer(false);
        QList<Event> events;
        QStringList outcomes;
        const QByteArray capture = must(readFile(sourceFolder() + "/tests/support/streams/two-way/claude.ndjson"));
        for (const QByteArray &line : capture.split('\n')) {
            const QJsonDocument entry = QJsonDocument::fromJson(line);
            if (entry["dir"] != "out")
                continue;
            reducer.read(jsonLine(entry["msg"].toObject()), events);
            if (reducer.state() == Reducer::State::Done)
                outcomes.append(nameOf(reducer.conclude({}, {}).outcome));
        }
        QCOMPARE(outcomes.join(u' '), u"succeeded succeeded interrupted succeeded"_s);
        QCOMPARE(reducer.takeOutbox().questions.size(), 4);
        QCOMPARE(spendingIn(events), u"900 / 360 / 180, $0.003636"_s);
    }

    void aSubAgentsEventsNameTheCallThatStartedIt()
    {
        ClaudeReducer reducer(false);
        QList<Event> events;
        const QByteArray said = R"({"type":"assistant","message":{"content":[{"type":"text","text":"Hi"}]},)";
        reducer.read(said + R"("parent_tool_use_id":null})", events);
        reducer.read(said + R"("parent_tool_use_id":"call"})", events);
        QVERIFY(!events.first().data.contains("parent"));
        QCOMPARE(events.last().data.value("parent").toString(), u"call"_s);
    }

    void aSubAgentBetweenTwoBlocksCountsNothingTwice()
    {
        const QByteArray own = R"("message":{"id":"own","usage":{"input_tokens":100,"output_tokens":1},)"
                               R"("content":[{"type":"tool_use","id":"call"}]}})";
        const QByteArray others = R"({"type":"assistant","parent_tool_use_id":"call",)"
                                  R"("message":{"id":"other","usage":{"input_tokens":7,"output_tokens":3}}})";
        ClaudeReducer reducer(false);
        const QList<Event> events = fedTo(
            reducer, {R"({"type":"stream_event","event":{"type":"message_start",)" + own + '}',
                      R"({"type":"assistant",)" + own, others, R"({"type":"assistant",)" + own, others,
                      R"({"type":"stream_event","event":{"type":"message_delta","usage":{"output_tokens":20}}})"});
        QCOMPARE(tallyOf(events).usage, (Usage{107, 0, 23}));
        QCOMPARE(reducer.state(), Reducer::State::Waiting);
    }

    void anAccountThatIsHeldUpIsASetback()
    {
        ClaudeReducer held(false);
        fedTo(held, {R"({"type":"assistant","error":"account_on_hold"})", R"({"type":"result","is_error":true})"});
        QCOMPARE(held.conclude({}, {}).setback.value().kind, Setback::Kind::NoLogin);

        ClaudeReducer waiting(false);
        fedTo(waiting, {R"({"type":"system","subtype":"api_retry","usage_limit":{"resets_at":1800000000}})"});
        QCOMPARE(waiting.state(), Reducer::State::Hopeless);
        QCOMPARE(waiting.conclude({}, {}).setback.value().until, 1'800'000'000'000);
    }

    void anotherFailureToStartLosesNoConversation()
    {
        ClaudeReducer reducer(true);
        fedTo(reducer, {R"({"type":"result","is_error":true,"startup_failure_reason":"org_verify_failed"})"});
        QCOMPARE(reducer.conclude({}, {}).outcome, Outcome::Failed);
        QVERIFY(!reducer.conclude({}, {}).conversationLost);
    }

    void warnsOfServersThatAreOfNoUse()
    {
        ClaudeReducer reducer(false);
        fedTo(reducer, {R"({"type":"system","subtype":"init","mcp_server_errors":[{"message":"Skipped notes"}],)"
                        R"("mcp_servers":[{"name":"mail","status":"needs-auth"},{"status":"connected"}]})"});
        const auto warnings = reducer.takeOutbox().warnings;
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(warnings.first().second, u"Skipped notes"_s);
        VERIFY_CONTAINS(warnings.last().second, u"mail"_s);
    }

    void everyAliasIsAModelOfAnthropics()
    {
        for (const char *alias : {"default", "best", "fable", "opus", "opusplan", "sonnet[1m]", "haiku"}) {
            const Turn turn{.engine = {.baseUrl = u"http://127.0.0.1:1"_s}, .model = alias};
            QVERIFY2(!claudeProtocol().invoke(turn, {}).variables.contains(u"ANTHROPIC_DEFAULT_HAIKU_MODEL"_s), alias);
        }
    }

    void anInterruptIsNoSuccessThoughItExitsZero()
    {
        ClaudeWorkplace place(R"({"signal": [{"shell": "kill -INT $PPID; sleep 100"}]})");
        const TurnEnd end = place.run(place.turn(u"[mock:signal]"_s));
        VERIFY_OUTCOME(end, Interrupted);
    }

    void aDeniedToolIsAWarningThoughItExitsZero()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"[mock:tools]"_s);
        turn.engine.command.append(u"--disallowedTools=Bash(tee *)"_s);
        const TurnEnd end = place.run(turn);
        QCOMPARE(end.exitCode, 0);
        VERIFY_CONTAINS(place.warnings.value(u"tool_denied"_s), u"Bash"_s);
    }

    void anotherProviderGetsItsOwnModelAndKey()
    {
        ClaudeWorkplace place(R"({"poor": [{"shell": "true"}, {"status": 402, "message": "Insufficient Balance"}]})");
        place.launch.host.insert(u"ANTHROPIC_API_KEY"_s, u"meant-for-anthropic"_s);
        Turn turn = place.turn(u"[mock:poor]"_s);
        turn.engine.baseUrl += u"/anthropic"_s;
        turn.engine.env = {{u"ANTHROPIC_AUTH_TOKEN"_s, u"meant-for-deepseek"_s}};
        turn.model = u"deepseek-chat"_s;
        const TurnEnd end = place.run(turn);
        QCOMPARE(end.setback.value().kind, Setback::Kind::NoCredit);
        QCOMPARE(spendingIn(place.events), u"100 / 40 / 20, $?"_s);
        QCOMPARE(place.refusedHosts, QStringList());
        for (const QJsonObject &request : place.model.requests()) {
            QVERIFY(request["url"].toString().startsWith(u"/anthropic/"));
            QCOMPARE(request["body"]["model"].toString(), turn.model);
            QCOMPARE(request["headers"]["authorization"].toString(), u"Bearer meant-for-deepseek"_s);
            QVERIFY(!jsonLine(request).contains("meant-for-anthropic"));
        }
    }

    void failsWithoutTheTeamsTools()
    {
        ClaudeWorkplace place;
        place.program(u"team/cadre"_s, "#!/bin/sh\nexit 1\n");
        const TurnEnd end = place.run(place.turn(u"Go."_s));
        VERIFY_OUTCOME(end, Failed);
        VERIFY_CONTAINS(end.problem, u"cadre mcp"_s);
    }

    void anUnknownModelHasNoPrice()
    {
        ClaudeWorkplace place;
        Turn turn = place.turn(u"Go."_s);
        turn.model = u"my-local-model"_s;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(spendingIn(place.events), u"100 / 40 / 20, $?"_s);
    }
};

QTEST_GUILESS_MAIN(ClaudeTest)
#include "claude_test.moc"
