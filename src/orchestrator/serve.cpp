#include "company/engine_keys.h"
#include "orchestrator/command_server.h"
#include "orchestrator/commands/handlers.h"
#include "orchestrator/entry_points.h"
#include "orchestrator/greeting.h"
#include "orchestrator/heap.h"
#include "orchestrator/search_indexer.h"
#include "orchestrator/teamwork/board_desk.h"
#include "orchestrator/triggers/triggers.h"
#include "orchestrator/work/jobs.h"
#include "orchestrator/work/steps.h"
#include "store/board_store.h"

#include "company/renamed_agents.h"
#include "system/file_lock.h"
#include "system/files.h"
#include "system/language.h"

#include <QDateTime>
#include <QDir>
#include <QFileSystemWatcher>
#include <QTimer>

#include <unistd.h>

namespace cadre {

using namespace std::chrono_literals;

namespace {

// Threads and programs that start later inherit it. Where the kernel shares the cores between sessions first, the
// session's own niceness is what counts.
void giveWayToTheUser()
{
    constexpr int niceness = 5;
    std::ignore = nice(niceness);
    if (QFile session(u"/proc/self/autogroup"_s); getsid(0) == getpid() && session.open(QIODevice::WriteOnly))
        session.write(QByteArray::number(niceness));
}

Result<QJsonValue> handle(Orchestrator &orchestrator, const CommandServer::Call &call)
{
    // A run keeps the environment of the request that set it going, and masks the keys in it.
    Request request = call.request;
    if (request.command != u"wait" && request.command != u"cancel") {
        request.environment = withEngineKeys(request.environment);
        orchestrator.triggers->adopt(request.environment);
    }
    const WordsFor words(request.environment.contains(agentClientVariable) ? Reader::Agent : Reader::User);
    return handlerOf(request.command)({orchestrator, request, call.hungUp});
}

} // namespace

Result<> serve(const CompanyPaths &paths)
{
    returnFreedMemoryAtOnce();
    giveWayToTheUser();
    TRY(makeFolder(paths.data()));
    // The socket's only guard, and that of every log and worktree.
    if (!QFile::setPermissions(paths.data(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(Tr::tr("Cannot make %1 private.").arg(paths.data()), Tr::tr("Check that you own it."));
    const auto lock = FileLock::tryAcquire(paths.lock());
    if (!lock) { // another has the company, unless the file is the trouble
        QFile file(paths.lock());
        return file.open(QIODevice::ReadWrite)
                   ? Result<>()
                   : fail(Tr::tr("Cannot open %1: %2.").arg(paths.lock(), file.errorString()));
    }
    QDir(paths.scratch()).removeRecursively();
    TRY(makeFolder(paths.scratch()));
    qputenv("TMPDIR", QFile::encodeName(paths.scratch())); // so that the next start clears what a crash leaves

    QTimer idle;
    QTimer retry;
    QTimer reset; // of a plan's limit, or a gate's timeout
    idle.setSingleShot(true);
    retry.setSingleShot(true);
    reset.setSingleShot(true);
    SearchIndexer indexer(paths);
    const auto restartTimers = [&] {
        indexer.wake();
        idle.start(60s);
        if (!retry.isActive())
            retry.start(1s);
    };

    std::optional<Orchestrator> orchestrator;
    CommandServer server(paths.socket(), Audience::User, [&](const CommandServer::Call &call) {
        if (call.request.command == "hello"_L1)
            greet(*orchestrator, server, call);
        else
            orchestrator->spawn([&orchestrator, call] { call.reply(handle(*orchestrator, call)); });
    });
    LogWriter companyLog = TRY(LogWriter::open(paths.log()));
    companyLog.followClock();
    orchestrator.emplace(paths, std::move(companyLog), TRY(loadBoard(paths)),
                         [&] { QMetaObject::invokeMethod(&idle, restartTimers); });

    QObject::connect(&server, &CommandServer::clientsChanged, &idle, restartTimers);
    QObject::connect(&server, &CommandServer::clientsChanged, &idle,
                     [&] { orchestrator->triggers->setAttended(server.clients() > 0); });
    QObject::connect(&retry, &QTimer::timeout, &idle, [&] {
        if (orchestrator->runs.retryStuck())
            restartTimers();
        // It looks at the clock each minute, since a timer stands still while the machine sleeps.
        std::optional<qint64> due = orchestrator->accounts.liftDue();
        if (const auto gateDue = markOverdueGates(orchestrator->runs))
            due = std::min(due.value_or(*gateDue), *gateDue);
        if (due)
            reset.start(static_cast<int>(std::clamp<qint64>(*due - QDateTime::currentMSecsSinceEpoch(), 0, 50'000)));
        else
            reset.stop();
    });
    QObject::connect(&reset, &QTimer::timeout, &idle, restartTimers);
    QObject::connect(&idle, &QTimer::timeout, &idle, [&] {
        if (server.clients() == 0 && orchestrator->isIdle() && !orchestrator->triggers->isArmed())
            QCoreApplication::exit();
    });

    (void)orchestrator->company(); // each command that needs it reports what is wrong with it
    TRY(makeFolder(renameNotesFolder(paths)));
    const QFileSystemWatcher renames(QStringList{renameNotesFolder(paths)});
    QObject::connect(&renames, &QFileSystemWatcher::directoryChanged, &idle,
                     [&] { orchestrator->spawn([&] { orchestrator->followRenames(); }); });
    orchestrator->followRenames();
    levelBoardWithPastRuns(*orchestrator);
    Result<> started = orchestrator->triggers->start().and_then([&] { return recover(*orchestrator); }).and_then([&] {
        return server.listen();
    });
    if (started) {
        restartTimers();
        QCoreApplication::exec();
    }
    orchestrator.reset();
    return started;
}

} // namespace cadre
