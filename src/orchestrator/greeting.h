#pragma once

#include "orchestrator/command_server.h"

// What the orchestrator makes of a client that belongs to another version of Cadre.
namespace cadre {

class Orchestrator;

// With no run at work it gives way to a newer Cadre, whose client then starts its own orchestrator. Otherwise one with
// a schedule would outlast every update.
void greet(Orchestrator &orchestrator, CommandServer &server, const CommandServer::Call &hello);

inline Result<> checkWireVersion(const Request &request)
{
    const QString own = QStringLiteral(CADRE_VERSION);
    if (request.version > wireVersion) {
        return fail(
            Tr::tr("An older Cadre, %1, is still at work in this company, and cannot take this request.").arg(own),
            Tr::tr("Try again when its runs have ended or wait for you. It then gives way by itself."));
    }
    if (request.version < wireVersion) {
        return fail(Tr::tr("A newer Cadre, %1, is at work in this company, and cannot take this request.").arg(own),
                    Tr::tr("If you have just updated Cadre, start it again. Otherwise, update it."));
    }
    return {};
}

} // namespace cadre
