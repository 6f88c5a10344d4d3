#include "cli/terminal_commands.h"

#include "cli/ask.h"
#include "cli/console.h"
#include "cli/event_text.h"
#include "cli/everyday.h"
#include "cli/follow_run.h"
#include "cli/login.h"
#include "cli/mcp_server.h"
#include "cli/patch.h"
#include "cli/presentation.h"
#include "cli/shell_commands.h"
#include "company/company_folder.h"
#include "orchestrator/entry_points.h"
#include "queries/replay.h"
#include "store/run_store.h"

#include <QDir>

#include <unistd.h>

namespace cadre::cli {

namespace {

// Offers to make a repository of a folder that is none, or has no commits.
Result<QJsonValue> callOfferingRepository(Backend &backend, const QString &command, QJsonObject arguments)
{
    auto result = backend.call(command, arguments);
    const QString folder = arguments.value("folder").toString();
    if (result || folder.isEmpty() || arguments.value("init").toBool()
        || (result.error().kind != ErrorKind::NotARepository && result.error().kind != ErrorKind::NoCommits))
        return result;
    const QString offer = Tr::tr("%1\nMake it a repository, and commit its files? [y/N]").arg(result.error().message);
    if (!isInteractive() || !meansYes(ask(offer).value_or(QString()))) {
        result.error().fix =
            Tr::tr("`cadre project add %1 --init` makes it a repository, and commits its files.").arg(folder);
        return result;
    }
    if (command == "project add"_L1)
        arguments["init"] = true;
    else
        TRY(backend.call(u"project add"_s, {{"folder", folder}, {"init", true}}));
    return backend.call(command, arguments);
}

Result<QJsonValue> callAsTyped(Backend &backend, const Invocation &invocation)
{
    return callOfferingRepository(backend, invocation.command->name, withChoiceOfChanges(backend, invocation));
}

Result<QJsonValue> followStarted(Backend &backend, const Invocation &invocation, const QJsonValue &status)
{
    return followRun(backend, status["id"].toString(), detailOf(invocation), isInteractive());
}

Result<int> runDemo(Backend &, const Invocation &invocation)
{
    Backend backend(TRY(findOrCreateCompany(invocation.company, QDir::currentPath())), invocation.verbose);
    const QJsonValue started = TRY(backend.call(u"sample"_s, {{"yes", true}}));
    return present(invocation, TRY(followStarted(backend, invocation, started)));
}

Result<int> askTheTeam(Backend &backend, const Invocation &invocation)
{
    const QJsonValue started = TRY(callAsTyped(backend, invocation));
    const QJsonValue ended = TRY(followStarted(backend, invocation, started));
    return present(invocation, TRY(concludeAsk(backend, ended, isInteractive())));
}

Result<int> waitForRun(Backend &backend, const Invocation &invocation)
{
    const QJsonObject &arguments = invocation.arguments;
    if (arguments.contains("timeout"))
        return present(invocation, TRY(backend.call(invocation.command->name, arguments)));
    return present(invocation, TRY(followRun(backend, arguments["id"].toString(), detailOf(invocation), false)));
}

Result<int> attachToRun(Backend &backend, const Invocation &invocation)
{
    const QString id = invocation.arguments["id"].toString();
    TRY(requireRun(TRY(backend.paths()), id));
    return present(invocation, TRY(followRun(backend, id, Detail::Transcripts, isInteractive())));
}

Result<int> logIn(Backend &, const Invocation &invocation)
{
    return present(invocation, TRY(signIn(invocation.arguments["engine"].toString())));
}

Result<int> execConfined(Backend &backend, const Invocation &invocation)
{
    return execAsAgent(TRY(backend.paths()), requestOf(invocation));
}

Result<int> printReplay(Backend &backend, const Invocation &invocation)
{
    const auto printEvent = [&](const Event &event) {
        if (invocation.json)
            printJson(flatEvent(event));
        else
            print(replayLine(event, invocation.verbose));
    };
    const QJsonObject &arguments = invocation.arguments;
    TRY(replayRun(TRY(backend.paths()), arguments["id"].toString(), arguments["from"].toInteger(),
                  arguments["count"].toInteger(std::numeric_limits<qint64>::max()), printEvent));
    return 0;
}

Result<int> showDiff(Backend &backend, const Invocation &invocation)
{
    if (invocation.json || isatty(STDOUT_FILENO))
        return callAndPresent(backend, invocation);
    TRY(printPatch(TRY(backend.paths()), invocation.arguments));
    return 0;
}

Result<QJsonValue> callNamedTool(Toolbox &toolbox, const QString &name)
{
    if (name.isEmpty())
        return awaitAnswer([&](const Connection::Callback &done) { toolbox.list(done); });
    const Command *tool = toolbox.find(name);
    if (!tool)
        return fail(Tr::tr("There is no tool “%1” here.").arg(name), Tr::tr("`cadre tool` lists the tools."));
    const QByteArray input = isatty(STDIN_FILENO) ? QByteArray() : TRY(readInput());
    const QJsonValue arguments = TRY(parseJson(input.trimmed().isEmpty() ? "{}" : input));
    if (!arguments.isObject())
        return fail(Tr::tr("The arguments must be a JSON object."));
    return awaitAnswer([&](const Connection::Callback &done) { toolbox.call(*tool, arguments.toObject(), done); });
}

// Every bad call of a tool exits 1.
Result<int> useTool(Backend &backend, const Invocation &invocation)
{
    Toolbox toolbox(backend);
    const auto result = callNamedTool(toolbox, invocation.arguments["name"].toString());
    if (!result)
        presentError(result.error(), invocation.json);
    else if (result->isString() && !invocation.json)
        print(result->toString());
    else
        printJson(*result);
    return result ? 0 : 1;
}

Result<int> bridgeToMcp(Backend &backend, const Invocation &)
{
    Toolbox toolbox(backend);
    // As it exits, Codex waits two seconds for each server's process group to empty, and never collects the server.
    if (toolbox.isInSession())
        setpgid(0, getpgid(getppid()));
    serveMcp(toolbox);
    return 0;
}

Result<int> beOrchestrator(Backend &, const Invocation &invocation)
{
    TRY(serve(CompanyPaths(TRY(findCompany(invocation.company, QDir::currentPath())))));
    return 0;
}

} // namespace

Result<int> callAndPresent(Backend &backend, const Invocation &invocation)
{
    const QJsonValue result = TRY(callAsTyped(backend, invocation));
    return present(invocation, waitsForRun(invocation) ? TRY(followStarted(backend, invocation, result)) : result);
}

const TerminalHandlers &terminalHandlers()
{
    static const TerminalHandlers handlers{
        {"demo", runDemo},
        {"ask", askTheTeam},
        {"wait", waitForRun},
        {"attach", attachToRun},
        {"login", logIn},
        {"exec", execConfined},
        {"diff", showDiff},
        {"replay", printReplay},
        {"reply", sendAndFollow},
        {"edits join", sendAndFollow},
        {"continue", takeOver},
        {"edit", editByHand},
        {"try", tryIt},
        {"tool", useTool},
        {"mcp", bridgeToMcp},
        {"serve", beOrchestrator},
        {"language", showLanguages},
        {"complete", printCompletions},
        {"man", printManPage},
    };
    return handlers;
}

} // namespace cadre::cli
