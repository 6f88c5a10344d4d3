#include "engines/session.h"

#include "engines/account.h"
#include "engines/agent_servers.h"
#include "engines/engine_launch.h"
#include "engines/output_reducer.h"
#include "engines/session_home.h"
#include "engines/session_process.h"
#include "system/files.h"

#include <QTemporaryDir>

namespace cadre {

namespace {

// Takes from the turn what its protocol cannot do, and says so.
void dropWhatItLacks(Turn &turn, Launch &launch, const Protocol &protocol, const TurnObserver &observer)
{
    const QString &engine = turn.engine.name;
    if (protocol.lacks.contains(Control::Model) && !turn.model.isEmpty())
        observer.warned(u"unsupported_model"_s, unsupportedModel(engine, std::exchange(turn.model, {})));
    if (protocol.lacks.contains(Control::Effort) && !turn.effort.isEmpty())
        observer.warned(u"unsupported_effort"_s, unsupportedEffort(engine, std::exchange(turn.effort, {})));
    for (const auto &[control, tool] :
         {std::pair(Control::FileTools, "fs"_L1), std::pair(Control::Shell, "terminal"_L1)}) {
        if (protocol.lacks.contains(control) && !turn.tools.contains(tool))
            observer.warned(u"unsupported_tools"_s, unrestrictedTool(engine, tool));
    }
    if (protocol.lacks.contains(Control::Servers) && !turn.servers.isEmpty())
        observer.warned(u"unsupported_servers"_s,
                        Tr::tr("The engine \"%1\" takes no MCP servers, so the agent's are not started.").arg(engine));
    if (protocol.lacks.contains(Control::Permissions) && std::exchange(turn.asksPermission, false)) {
        observer.warned(u"unsupported_permissions"_s,
                        Tr::tr("The engine \"%1\" cannot ask for permission, so it may only read.").arg(engine));
        turn.readOnly = true;
        for (Mount &mount : launch.mounts) {
            if (mount.target.startsWith(QLatin1String(sandboxCompany)))
                mount.kind = Mount::Kind::ReadOnly;
        }
    }
}

Result<> placeInHome(const Launch &launch, const QMap<QString, QByteArray> &files)
{
    for (auto file = files.begin(); file != files.end(); ++file)
        TRY(writeFile(TRY(clearPlaceInHome(launch.home, file.key())), file.value()));
    return {};
}

// The turn's own files are kept out of HOME, so that the agent cannot change them.
Result<> placeFiles(Launch &launch, const Invocation &invocation, const QString &folder)
{
    for (auto file = invocation.files.begin(); file != invocation.files.end(); ++file)
        TRY(writeFile(folder + u'/' + file.key(), file.value()));
    if (!invocation.files.isEmpty())
        launch.mounts.append({Mount::Kind::ReadOnly, folder, turnFilesFolder});
    return placeInHome(launch, invocation.homeFiles);
}

TurnObserver coveredByPlan(TurnObserver observer)
{
    observer.transcript = [pass = observer.transcript](QList<Event> batch) {
        for (Event &event : batch) {
            if (event.is<UsageReported>() && !event.data.contains(onCreditsField))
                event.data.insert("subscription"_L1, true);
        }
        if (pass)
            pass(batch);
    };
    return observer;
}

// Gives the launch the engine's program, files and account. `scratch` must outlive the process.
Result<Invocation> prepareTurn(Turn &turn, Launch &launch, const Protocol &protocol, TurnObserver &observer,
                               const QTemporaryDir &scratch)
{
    if (!scratch.isValid())
        return fail(Tr::tr("Cannot make a temporary folder: %1.").arg(scratch.errorString()));
    if (launch.home.isEmpty())
        launch.home = scratch.filePath(u"home"_s);
    if (!observer.warned)
        observer.warned = [](const QString &, const QString &) {};
    if (turn.paysByKey)
        turn.engine = payingByKey(turn.engine, protocol);

    dropWhatItLacks(turn, launch, protocol, observer);
    TRY(bringEngine(launch, turn.engine, protocol));
    Surroundings around{launch.folder, launch.host};
    if (turn.fromUser)
        around.extensions = TRY(bringUserSetup(launch, protocol.user, turn.engine, observer.warned));
    Invocation invocation = protocol.invoke(turn, around);
    invocation.files.insert(serverScripts(turn));
    for (const auto &[category, text] : std::as_const(invocation.warnings))
        observer.warned(category, text);
    launch.command += invocation.arguments;
    launch.hosts += invocation.hosts;
    launch.variables.insert(invocation.variables);
    launch.variables.insert(turn.engine.env);
    TRY(placeFiles(launch, invocation, scratch.filePath(u"files"_s)));
    TRY(maskFiles(launch, invocation.maskedFiles, scratch.filePath(u"empty.json"_s)));
    TRY(connectEngine(launch, turn.engine, protocol));
    return invocation;
}

Result<TurnEnd> tryTurn(Turn turn, Launch launch, TurnObserver observer, const std::stop_token &stop)
{
    const Protocol protocol = TRY(protocolOf(turn.engine));
    const QTemporaryDir scratch;
    Invocation invocation = TRY(prepareTurn(turn, launch, protocol, observer, scratch));

    const Payment payment = paymentOf(turn.engine, protocol, launch.host);
    TurnEnd end = runSession(std::move(launch), std::move(invocation),
                             payment.subscription ? coveredByPlan(observer) : observer, turn.control.get(), stop);
    if (end.setback)
        end.setback->keyWouldPay = payment.keyWouldPay;
    return end;
}

} // namespace

TurnEnd runTurn(const Turn &turn, Launch launch, const TurnObserver &observer, const std::stop_token &stop)
{
    const Result<TurnEnd> end = tryTurn(turn, std::move(launch), observer, stop);
    return end ? *end : TurnEnd{.outcome = Outcome::NotStarted, .problem = end.error().text()};
}

Result<ProcessEnd> runTurnInTerminal(Turn turn, Launch launch, const std::function<void(const QString &)> &warn,
                                     const std::function<ProcessEnd(const Launch &)> &attach)
{
    const Protocol protocol = TRY(protocolOf(turn.engine));
    if (!protocol.openTerminal) {
        warn(Tr::tr("The engine \"%1\" has no interface of its own, so this is a shell in its sandbox.")
                 .arg(turn.engine.name));
        launch.command = QStringList{u"/bin/sh"_s, u"-c"_s, uR"(exec "$SHELL")"_s};
        return attach(launch);
    }
    if (turn.conversation.isEmpty())
        warn(Tr::tr("That conversation is no longer kept, so this is a new one on the same files."));
    const QTemporaryDir scratch;
    TurnObserver observer{.warned = [&](const QString &, const QString &text) { warn(text); }};
    TRY(prepareTurn(turn, launch, protocol, observer, scratch));
    TRY(placeInHome(launch, protocol.openTerminal(turn, launch)));
    return attach(launch);
}

TurnEnd runScript(const QString &script, Launch launch, const TurnObserver &observer, const std::stop_token &stop)
{
    launch.command = QStringList{u"/bin/sh"_s, u"-c"_s, u"--"_s, script};
    // A test may be silent for long, so only the time limit applies.
    Invocation invocation{.streams = ConfinedProcess::Streams::Merged,
                          .reducer = std::make_unique<OutputReducer>(Reducer::State::Waiting)};
    return runSession(std::move(launch), std::move(invocation),
                      {.transcript = observer.transcript, .hostRefused = observer.hostRefused}, nullptr, stop);
}

} // namespace cadre
