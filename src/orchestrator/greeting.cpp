#include "orchestrator/greeting.h"

#include "orchestrator/orchestrator.h"

#include <QTimer>
#include <QVersionNumber>

namespace cadre {

using namespace std::chrono_literals;

namespace {

bool isFromNewerCadre(const Request &hello)
{
    return hello.version > wireVersion
           || QVersionNumber::fromString(hello.arguments.value("release"_L1).toString())
                  > QVersionNumber::fromString(QLatin1String(CADRE_VERSION));
}

} // namespace

void greet(Orchestrator &orchestrator, CommandServer &server, const CommandServer::Call &hello)
{
    const auto isAtWork = [&](const QString &id) {
        const RunState run = orchestrator.runs.state(id).value_or(RunState());
        return run.busy() || run.status == RunStatus::Running;
    };
    if (!isFromNewerCadre(hello.request) || hello.hungUp.stop_requested()
        || std::ranges::any_of(orchestrator.runs.liveIds(), isAtWork)) {
        hello.reply(checkWireVersion(hello.request).map([] { return QJsonValue(); }));
    } else if (orchestrator.isIdle()) {
        server.close();
        QCoreApplication::exit();
    } else { // a command is about to end
        QTimer::singleShot(20ms, &server, [&orchestrator, &server, hello] { greet(orchestrator, server, hello); });
    }
}

} // namespace cadre
