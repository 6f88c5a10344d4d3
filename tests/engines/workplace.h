#pragma once

#include "engines/session.h"
#include "engines/transcripts.h"
#include "support/mock_model.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace cadre::testing {

constexpr auto codeInside = "/company/code";

// A scratch machine on which turns run in the real sandbox. Its folder "code" is their writable working folder.
struct Workplace : Scratch {
    Workplace()
    {
        write(u"code/input.txt"_s, "the input\n");
        launch = {.folder = codeInside,
                  .mounts = {{Mount::Kind::Writable, path(u"code"_s), codeInside}},
                  .home = path(u"agent-home"_s),
                  .host = currentEnvironment(),
                  .variables = {{u"CADRE_AGENT"_s, u"max"_s}},
                  .timeLimit = std::chrono::minutes(3)};
    }

    QString program(const QString &relative, const QByteArray &text) const
    {
        write(relative, text);
        QFile::setPermissions(path(relative), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path(relative);
    }

    Engine scriptedEngine(const QString &protocol, const QByteArray &script) const
    {
        return {.name = u"scripted"_s,
                .protocol = protocol,
                .command = {program(u"engine/agent"_s, "#!/bin/sh\n" + script)}};
    }

    // Puts a stand-in for `cadre mcp` on the PATH.
    void addTeamServer()
    {
        const QString node = must(bringProgram(launch, nodeProgram()));
        const QByteArray joinParentsGroup = "perl -e 'setpgrp 0, getpgrp getppid; exec @ARGV'";
        const QString cadre = program(u"team/cadre"_s, "#!/bin/sh\nexec " + joinParentsGroup + " '" + node.toUtf8()
                                                           + "' /run/team.mjs\n");
        const QString server = sourceFolder() + "/tests/support/mock-model/team-server.mjs";
        launch.mounts.append({Mount::Kind::ReadOnly, server, u"/run/team.mjs"_s});
        launch.mounts.append({Mount::Kind::ReadOnly, cadre, sandboxPrograms + u"/cadre"_s});
    }

    // Starts a new transcript.
    TurnObserver observer()
    {
        events.clear();
        const auto take = [this](const QList<Event> &batch) {
            events += batch;
            if (cancelWhen && cancelWhen())
                stop.request_stop();
            if (steerWhen && steerWhen()) {
                steerWhen = {};
                for (qsizetype index = 0; index < messages.size(); ++index)
                    Q_EMIT control->messageSent(index, messages.at(index));
            }
        };
        const auto decide = [this](const QString &request, const QString &text) {
            questions.append(text);
            if (allows)
                Q_EMIT control->permissionAnswered(request, allows(text), u"Not today."_s);
            else
                stop.request_stop();
        };
        return {.transcript = take,
                .hostRefused = [this](const QString &host) { refusedHosts.append(host); },
                .raw = [this](const QByteArray &lines) { raw += lines; },
                .warned = [this](const QString &category, const QString &text) { warnings.insert(category, text); },
                .messageTaken = [this](qint64 message) { taken.append(message); },
                .permissionAsked = decide};
    }

    TurnEnd run(Turn turn)
    {
        turn.control = control;
        return runTurn(turn, launch, observer(), stop.get_token());
    }

    Launch launch;
    QList<Event> events;
    std::function<bool()> cancelWhen; // asked after each batch of events
    std::stop_source stop;

    std::shared_ptr<TurnControl> control = std::make_shared<TurnControl>();
    std::function<bool()> steerWhen; // likewise; then `messages` are sent, once
    QStringList messages;
    std::function<bool(const QString &question)> allows; // without it, a question cancels the turn

    QList<qint64> taken;
    QStringList questions;
    QMap<QString, QString> warnings; // by category
    QStringList refusedHosts;
    QByteArray raw;
};

} // namespace cadre::testing

#define VERIFY_OUTCOME(end, expected)                                                                                  \
    QVERIFY2((end).outcome == Outcome::expected, qPrintable(nameOf((end).outcome) + ": " + (end).problem))
