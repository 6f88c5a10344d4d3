#pragma once

#include "engines/turn_control.h"
#include "sandbox/launch.h"

#include <stop_token>

namespace cadre {

// One turn of one agent, whichever engine drives it.
struct Turn {
    Engine engine;
    QString context; // who the agent is, and its rules
    QString prompt;
    QString model;
    QString effort;
    QStringList tools; // the agent's list
    bool readOnly = false;
    QString conversation;        // from an earlier TurnEnd, to go on with it in the same home
    bool asksPermission = false; // the CLI puts its permission questions to the user, rather than doing as it likes
    bool fromUser =
        false; // the prompt is the user's own, word for word, and their instructions, skills and commands apply
    bool paysByKey = false;               // the user has agreed that an API key takes over from the subscription
    std::shared_ptr<TurnControl> control; // may be null
    QMap<QString, QString> servers;       // the agent's further MCP servers
};

struct TurnEnd {
    Outcome outcome = Outcome::NotStarted;
    int exitCode = -1;
    QString problem;
    QString reply;                  // its last words; of a command, the tail of its output
    QString conversation;           // empty when the engine cannot go on from here
    bool conversationLost = false;  // it no longer knew the one that it was given
    std::optional<Setback> setback; // a plan's limit, a login that has expired, or no credit
};

// Called on the thread that runs the turn.
struct TurnObserver {
    std::function<void(const QList<Event> &batch)> transcript; // payloads of domain/transcript.h
    std::function<void(const QString &host)> hostRefused;
    std::function<void(const QByteArray &lines)> raw; // whole lines of a protocol's output, as they came
    // Something that was asked for and that the engine cannot do or was not given, such as unsupported_effort.
    std::function<void(const QString &category, const QString &text)> warned;
    std::function<void(qint64 message)> messageTaken; // the model will see it in this turn
    std::function<void(const QString &request, const QString &text)> permissionAsked; // silence is no stall meanwhile
    std::function<void(const QString &request)> permissionWithdrawn = {};             // no answer would count now
};

// Runs to the end in an event loop of its own, so give it a thread. `launch` brings the worktree, home, limits and
// hosts, with `cadre` on the PATH and the session's socket; the engine adds its program, key, login and endpoint.
TurnEnd runTurn(const Turn &turn, Launch launch, const TurnObserver &observer, const std::stop_token &stop);

// The turn's conversation in the CLI's own interface, or a shell where the engine has none. `attach` runs it.
Result<ProcessEnd> runTurnInTerminal(Turn turn, Launch launch, const std::function<void(const QString &)> &warn,
                                     const std::function<ProcessEnd(const Launch &)> &attach);

// Likewise for a check, a set-up or hooks: `sh -c script`, with its output as the transcript.
TurnEnd runScript(const QString &script, Launch launch, const TurnObserver &observer, const std::stop_token &stop);

} // namespace cadre
