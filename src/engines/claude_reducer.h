#pragma once

#include "engines/claude_usage.h"
#include "engines/reducer.h"

#include <QSet>

namespace cadre {

// Claude Code's stream-json, in both directions. Unknown events and fields are ignored.
class ClaudeReducer : public Reducer
{
public:
    explicit ClaudeReducer(bool resumed) : m_resumed(resumed), m_usage(resumed) {}

    static QJsonObject userMessage(const QString &text);

    void read(const QByteArray &line, QList<Event> &events) override;
    State state() const override;
    bool steer(qint64 message, const QString &text) override;
    void answer(const QString &request, bool allowed, const QString &reason) override;
    bool cancel() override;
    TurnEnd conclude(const ProcessEnd &process, const QString &errorOutput) const override;

private:
    struct Verdict {
        Outcome outcome;
        QString problem;
        std::optional<Setback> setback = {};
    };

    static Verdict setBack(const Setback &setback, const QString &detail);

    void readRareLine(const QJsonObject &line, QList<Event> &events);
    void readSystem(const QJsonObject &line, QList<Event> &events);
    void readInit(const QJsonObject &line);
    void readRemark(const QJsonObject &line, QList<Event> &events);
    void readRetry(const QJsonObject &line, QList<Event> &events);
    void readAssistant(const RecordValue &line, QList<Event> &events);
    void readProgress(const RecordValue &event, QList<Event> &events);
    void readLimit(const QJsonValue &limit);
    void readBlock(const RecordValue &block, QList<Event> &events);
    void readToolResults(const RecordValue &line, QList<Event> &events);
    void readResult(const QJsonObject &line, QList<Event> &events);
    void reportDenial(const QJsonObject &denial, QList<Event> &events);

    // In claude_dialogue.cpp.
    void readEcho(const QJsonObject &line);
    void readLifecycle(const QJsonObject &line);
    void readRequest(const QJsonObject &line);
    void readWithdrawal(const QJsonObject &line);
    void respond(const QJsonObject &response);

    bool m_resumed;
    bool m_blocked = false;        // a hook has kept a message from the model
    bool m_refusedToStart = false; // for a cause other than the conversation
    QString m_conversation;
    QString m_message; // the id of the model's latest, which each of its blocks repeats
    QString m_reply;
    QString m_apiError;
    ClaudeUsage m_usage;
    std::optional<Setback> m_planLimit;
    QMap<QString, qint64> m_unseen;     // the user's messages that Claude Code has not yet taken, by their uuid
    QMap<QString, QJsonObject> m_asked; // by request
    QSet<QString> m_runningTools;
    QSet<QString> m_deniedTools;
    std::optional<Verdict> m_verdict;
    std::optional<Verdict> m_hopeless;
};

} // namespace cadre
