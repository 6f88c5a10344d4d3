#include "engines/engine_catalog.h"
#include "engines/workplace.h"

#include <QTimer>

using namespace cadre;
using namespace cadre::testing;

namespace {

constexpr auto printResult = R"(echo '{"type":"result","subtype":"success","is_error":false,"result":"Done."}')";
constexpr auto printInit = R"(echo '{"type":"system","subtype":"init","session_id":"s"}')";
constexpr auto askPermission =
    R"(echo '{"type":"control_request","request_id":"r","request":{"subtype":"can_use_tool"}}')";

Turn commandTurn(const Workplace &place, const QByteArray &script)
{
    return {.engine = place.scriptedEngine(u"command"_s, script), .prompt = u"Go."_s, .tools = {"fs", "terminal"}};
}

// For what the real CLI does not do on request.
Turn fakeClaudeTurn(const Workplace &place, const QByteArray &script)
{
    return {.engine = place.scriptedEngine(u"claude"_s, script), .prompt = u"Go."_s};
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCommandGetsItsContextThenTheRequest()
    {
        Workplace place;
        Turn turn = commandTurn(place, "cat; pwd; echo \"$CADRE_AGENT $MODE\" >&2; printf 'no newline'");
        turn.engine.env = {{"MODE", "quick"}};
        turn.context = u"You are Max."_s;
        turn.prompt = u"Fix $(this) 'né'"_s;
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Succeeded);
        const QStringList lines{"You are Max.", "", "Fix $(this) 'né'", codeInside, "max quick", "no newline"};
        QCOMPARE(textsIn<ProgramOutput>(place.events), lines);
        QCOMPARE(end.reply, lines.join(u'\n'));
        QCOMPARE(spendingIn(place.events), u"0 / 0 / 0, $?"_s);
    }

    void aCommandFailsByItsExitCode()
    {
        Workplace place;
        Turn turn = commandTurn(place, "echo success; exit 3");
        turn.prompt = QString(1 << 20, u'x'); // which it never reads
        const TurnEnd end = place.run(turn);
        VERIFY_OUTCOME(end, Failed);
        QCOMPARE(end.exitCode, 3);
    }

    void aScriptAmongTheArgumentsIsBroughtAlong()
    {
        Workplace place;
        place.write(u"my agents/agent.sh"_s, "echo \"got $1\"");
        const Engine engine{.protocol = "command", .command = {"sh", place.path(u"my agents/agent.sh"_s), "a b"}};
        const TurnEnd end = place.run({.engine = engine});
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.reply, u"got a b"_s);
    }

    void findsAnNvmScriptAndItsNodeFromABarePath()
    {
        Workplace place;
        const QString version = u"home/.nvm/versions/node/v20.1.0/"_s;
        place.program(version + "bin/node", "#!/bin/sh\necho \"nvm's node\"; exec sh \"$@\"");
        place.program(version + "lib/node_modules/helper/cli.js", "#!/usr/bin/env node\necho ran");
        place.write(version + "lib/node_modules/helper/package.json", "{}");
        place.shell(version + "bin", u"ln -s ../lib/node_modules/helper/cli.js helper"_s);
        for (const char *profile : {"home/.profile", "home/.bashrc"})
            place.write(profile, "echo noise; sleep 1000");
        const TurnEnd end = place.run({.engine = {.protocol = "command", .command = {"helper"}}});
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.reply, u"nvm's node\nran"_s);
    }

    void aMissingProgramListsThePlacesSearched()
    {
        Workplace place;
        const TurnEnd end = place.run({.engine = {.name = "mine", .protocol = "command", .command = {"absent"}}});
        VERIFY_OUTCOME(end, NotStarted);
        VERIFY_CONTAINS(end.problem, u"/usr/bin"_s);
        VERIFY_CONTAINS(end.problem, u"engines.mine.command"_s);
    }

    void onlyHarmlessVariablesAreInherited()
    {
        Workplace place;
        for (const char *name : {"CLAUDECODE", "GIT_DIR", "LD_LIBRARY_PATH", "APPDIR", "ANTHROPIC_API_KEY"})
            place.launch.host.insert(name, u"/inherited"_s);
        place.launch.host.insert(u"LC_TIME"_s, u"C"_s);
        const TurnEnd end = place.run(commandTurn(place, "env"));
        VERIFY_CONTAINS(end.reply, u"LC_TIME=C"_s);
        QVERIFY2(!end.reply.contains(u"/inherited"), qPrintable(end.reply));
    }

    void cancellingEndsTheWholeTree()
    {
        Workplace place;
        place.cancelWhen = [] { return true; };
        const TurnEnd end =
            place.run(commandTurn(place, "trap '' TERM; setsid flock held sh -c 'echo up; sleep 1000' & wait"));
        VERIFY_OUTCOME(end, Cancelled);
        QCOMPARE(end.reply, u"up"_s);
        QCOMPARE(place.shell(u"code"_s, u"flock -n held echo released"_s), u"released"_s);
    }

    void aCancelledTurnNeverStarts()
    {
        Workplace place;
        place.stop.request_stop();
        const TurnEnd end = place.run(commandTurn(place, "echo ran > ran"));
        VERIFY_OUTCOME(end, Cancelled);
        QCOMPARE(place.read(u"code/ran"_s), QByteArray());
    }

    void aResultStandsThoughTheCliNeverExits()
    {
        Workplace place;
        const TurnEnd end = place.run(fakeClaudeTurn(place, "read -r prompt; "_ba + printResult + "; cat; sleep 1000"));
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(end.reply, u"Done."_s);
    }

    void aComplaintComesWithoutItsStackTrace()
    {
        Workplace place;
        const TurnEnd end = place.run(fakeClaudeTurn(
            place, R"({ seq 99; printf '\033[31mNo route\033[0m\n'; seq -f '    at f (a.js:%g)' 99; } >&2; exit 1)"));
        QVERIFY2(end.problem.endsWith(u"\n99\nNo route") && end.problem.size() < 300, qPrintable(end.problem));
    }

    void aRefusalOfAnUntrustedFolderIsShownAtOnce()
    {
        Workplace place;
        const Engine gemini = place.scriptedEngine(u"gemini"_s, "echo 'This folder is not trusted.' >&2; exit 55");
        const TurnEnd end = place.run({.engine = gemini, .prompt = u"Go."_s});
        VERIFY_OUTCOME(end, Failed);
        VERIFY_CONTAINS(end.problem, u"This folder is not trusted."_s);
    }

    void silenceIsAStall()
    {
        Workplace place;
        place.launch.limits.silenceSeconds = 1;
        const TurnEnd end = place.run(fakeClaudeTurn(place, "sleep 1000"));
        VERIFY_OUTCOME(end, Stalled);
    }

    void aRunningToolMayBeSilent()
    {
        Workplace place;
        place.launch.limits.silenceSeconds = 8; // the sandbox must start within it
        const QByteArray call = R"(echo '{"type":"assistant","message":{"content":[{"type":"tool_use","id":"1"}]}}')";
        const TurnEnd end = place.run(fakeClaudeTurn(place, call + "; sleep 10; " + printResult));
        VERIFY_OUTCOME(end, Succeeded);
    }

    void aQuestionMayWaitInSilence()
    {
        Workplace place;
        place.launch.limits.silenceSeconds = 8; // the sandbox must start within it
        Turn turn = fakeClaudeTurn(
            place, askPermission + "\nread -r prompt; read -r answer; echo \"$answer\" >heard\n"_ba + printResult);
        turn.control = place.control;
        TurnObserver observer = place.observer();
        observer.permissionAsked = [&](const QString &request, const QString &) {
            QTimer::singleShot(10000, place.control.get(), [&place, request] {
                Q_EMIT place.control->permissionAnswered(u"another"_s, false, {});
                Q_EMIT place.control->permissionAnswered(request, true, {});
            });
        };
        const TurnEnd end = runTurn(turn, place.launch, observer, {});
        VERIFY_OUTCOME(end, Succeeded);
        QVERIFY(place.read(u"code/heard"_s).contains("allow"));
    }

    void aProgramThatIgnoresItsCancelIsEnded()
    {
        Workplace place;
        const TurnEnd end = place.run(fakeClaudeTurn(place, printInit + "\n"_ba + askPermission + "\ncat >heard"));
        VERIFY_OUTCOME(end, Cancelled);
        QVERIFY(place.read(u"code/heard"_s).contains("interrupt"));
    }

    void aCommandTakesNoMessageAndSaysSo()
    {
        Workplace place;
        place.messages = QStringList{"Hurry."};
        place.steerWhen = [] { return true; };
        const TurnEnd end = place.run(commandTurn(place, "echo one; sleep 0.5; printf two"));
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(place.warnings.keys(), QStringList{"unsupported_steering"});
        QCOMPARE(place.raw, "one\ntwo\n");
    }

    void noLinkInHomeLeadsAWriteOutside()
    {
        for (const char *link : {".claude", ".claude/settings.json"}) {
            Workplace place;
            place.write(u"outside/settings.json"_s, "mine");
            const QString name = QString::fromLatin1(link);
            place.shell(u"."_s, u"mkdir -p $(dirname agent-home/%1); ln -s $PWD/outside%2 agent-home/%1"_s.arg(
                                    name, name.mid(7)));
            const TurnEnd end =
                place.run(fakeClaudeTurn(place, "grep -q hooks ~/.claude/settings.json && "_ba + printResult));
            VERIFY_OUTCOME(end, Succeeded);
            QCOMPARE(place.read(u"outside/settings.json"_s), "mine");
        }
    }

    void noLinkInTheUsersSetUpLeadsToTheirLogin()
    {
        Workplace place;
        place.write(u"own/.credentials.json"_s, "login");
        place.write(u"own/commands/greet.md"_s, "hello");
        place.shell(u"own"_s, u"ln -s ../.credentials.json commands/login.md; ln -s .credentials.json CLAUDE.md"_s);
        place.launch.host.insert(u"CLAUDE_CONFIG_DIR"_s, place.path(u"own"_s));
        Turn turn = fakeClaudeTurn(place, "cat ~/.claude/commands/* ~/.claude/*.md >seen");
        place.run(turn);
        QCOMPARE(place.read(u"code/seen"_s), "");
        turn.fromUser = true;
        place.run(turn);
        QCOMPARE(place.read(u"code/seen"_s), "hello");
    }

    void aCheckMayBeSilentUntilItsTimeLimit()
    {
        Workplace place;
        place.launch.limits.silenceSeconds = 1;
        place.launch.timeLimit = std::chrono::seconds(3);
        const TurnEnd end = runScript(u"sleep 1000"_s, place.launch, place.observer(), {});
        VERIFY_OUTCOME(end, TimedOut);
    }

    void aCheckGivesItsOutputAndExitCode()
    {
        Workplace place;
        const TurnEnd end = runScript(u"cat input.txt; echo broken >&2; exit 2"_s, place.launch, place.observer(), {});
        VERIFY_OUTCOME(end, Failed);
        QCOMPARE(end.exitCode, 2);
        QCOMPARE(textsIn<ProgramOutput>(place.events), (QStringList{"the input", "broken"}));
    }

    void aFloodArrivesWholeAndInBatches()
    {
        Workplace place;
        qsizetype count = 0;
        qsizetype largest = 0;
        const TurnObserver counter{.transcript = [&](const QList<Event> &batch) {
            count += batch.size();
            largest = std::max(largest, batch.size());
        }};
        const TurnEnd end = runTurn(commandTurn(place, "seq -f 'line %020g' 200000"), place.launch, counter, {});
        VERIFY_OUTCOME(end, Succeeded);
        QCOMPARE(count, 200'000);
        QVERIFY2(largest <= 50'000, qPrintable(QString::number(largest)));
        QVERIFY(end.reply.endsWith(u"200000"));
    }

    void aBadEngineSaysWhatToChange_data()
    {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("baseUrl");
        QTest::addColumn<QString>("advice");
        QTest::newRow("protocol") << "telepathy" << QStringList{"true"} << "" << "Use one of: claude, ";
        QTest::newRow("no command") << "command" << QStringList() << "" << "command: [";
        QTest::newRow("address") << "command" << QStringList{"true"} << "localhost:8080" << "base_url";
    }

    void aBadEngineSaysWhatToChange()
    {
        QFETCH(QString, protocol);
        QFETCH(QStringList, command);
        QFETCH(QString, baseUrl);
        QFETCH(QString, advice);
        Workplace place;
        const Engine engine{"mine", protocol, command, baseUrl};
        const TurnEnd end = place.run({.engine = engine});
        VERIFY_OUTCOME(end, NotStarted);
        VERIFY_CONTAINS(end.problem, advice);
        VERIFY_CONTAINS(errorOf(readyEngine({.engines = {engine}}, place.launch.host, {})), advice);
    }

    void configuredEnginesComeBeforeInstalledOnes()
    {
        const Workplace place;
        place.program(u"home/.local/bin/claude"_s, "#!/bin/sh\n");
        Environment host = place.launch.host;
        host.insert(u"ANTHROPIC_API_KEY"_s, u"dummy"_s);
        const MachineConfig config{.engines = {place.scriptedEngine(u"command"_s, "")}};
        QCOMPARE(availableEngines(config, host).size(), 2);
        QCOMPARE(must(readyEngine(config, host, {})).name, u"scripted"_s);
        QCOMPARE(must(readyEngine({}, host, {})).name, u"claude"_s);
        VERIFY_CONTAINS(errorOf(readyEngine(config, host, u"other"_s)), u"Choose one of scripted, claude"_s);
        QCOMPARE(availableEngines({.engines = {{.name = "claude", .protocol = "claude"}}}, host).size(), 1);
    }

    void aMissingCliSaysHowToInstallIt()
    {
        const Workplace place;
        const MachineConfig config{.engines = {{"claude", "claude", {place.path(u"absent/claude"_s)}}}};
        const Result<Engine> engine = readyEngine(config, place.launch.host, {});
        VERIFY_CONTAINS(errorOf(engine), u"npm install -g @anthropic-ai/claude-code"_s);
        QCOMPARE(engine.error().kind, ErrorKind::NoEngine);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
