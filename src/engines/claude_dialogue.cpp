// What Cadre says to a Claude Code that is at work.
#include "engines/claude_reducer.h"
#include "engines/protocol.h"

#include <QUuid>

namespace cadre {

QJsonObject ClaudeReducer::userMessage(const QString &text)
{
    return {{"type", "user"},
            {"uuid", QUuid::createUuid().toString(QUuid::WithoutBraces)},
            {"message", QJsonObject{{"role", "user"}, {"content", text}}}};
}

bool ClaudeReducer::steer(qint64 message, const QString &text)
{
    const QJsonObject line = userMessage("Message from the user:\n" + text);
    m_unseen.insert(line["uuid"_L1].toString(), message);
    send(line);
    return true;
}

void ClaudeReducer::readEcho(const QJsonObject &line)
{
    const QString uuid = line["uuid"_L1].toString();
    if (!m_unseen.contains(uuid))
        return;
    took(m_unseen.take(uuid));
    m_verdict.reset();
}

// A message that a hook blocks is never echoed, and sending it again would only block the next turn.
void ClaudeReducer::readLifecycle(const QJsonObject &line)
{
    const QString uuid = line["command_uuid"_L1].toString();
    const bool hasFailed = m_verdict && m_verdict->outcome != Outcome::Succeeded;
    if (line["state"_L1] == "completed"_L1 && m_unseen.contains(uuid) && !hasFailed)
        took(m_unseen.take(uuid));
}

void ClaudeReducer::readRequest(const QJsonObject &line)
{
    const QString id = line["request_id"_L1].toString();
    const QJsonObject request = line["request"_L1].toObject();
    if (request["subtype"_L1] != "can_use_tool"_L1) {
        respond({{"subtype", "error"}, {"request_id", id}, {"error", "Not supported"}});
        return;
    }
    m_asked.insert(id, request);
    ask(id, permissionQuestion(request["tool_name"_L1].toString(), request["input"_L1].toObject()));
}

// One of the user's hooks has answered first.
void ClaudeReducer::readWithdrawal(const QJsonObject &line)
{
    if (const QString id = line["request_id"_L1].toString(); m_asked.remove(id) > 0)
        withdraw(id);
}

void ClaudeReducer::answer(const QString &request, bool allowed, const QString &reason)
{
    const QJsonObject asked = m_asked.take(request);
    QJsonObject decision{{"behavior", "allow"}, {"updatedInput", asked["input"_L1]}};
    if (!allowed) {
        decision = {{"behavior", "deny"}, {"message", ("The user refused this. " + reason).trimmed()}};
        m_deniedTools.insert(asked["tool_use_id"_L1].toString()); // no news to the user
    }
    respond({{"subtype", "success"}, {"request_id", request}, {"response", decision}});
}

void ClaudeReducer::respond(const QJsonObject &response)
{
    send({{"type", "control_response"}, {"response", response}});
}

bool ClaudeReducer::cancel()
{
    if (m_conversation.isEmpty())
        return false;
    // A message that still waits would otherwise start another turn.
    const QJsonObject interrupt{{"subtype", "interrupt"}, {"cancel_queued", true}};
    send({{"type", "control_request"}, {"request_id", "cancel"}, {"request", interrupt}});
    return true;
}

} // namespace cadre
