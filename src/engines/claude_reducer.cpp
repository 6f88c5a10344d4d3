#include "engines/claude_reducer.h"

#include "engines/cli_reducer.h"
#include "engines/protocol.h"
#include "engines/reported_amounts.h"
#include "system/record_value.h"

namespace cadre {

namespace {

// Claude Code would retry a refused key for three minutes. A few tries are enough for it to renew a login.
constexpr int authenticationAttempts = 3;

QString textAt(const auto &object, QLatin1String key)
{
    return object[key].toString();
}

QString toolResultText(const RecordValue &content)
{
    return content.isString() ? content.toString() : mcpResultText(QJsonObject{{"content", content.toJson()}});
}

std::optional<Setback::Kind> accountTrouble(const QString &error, int status)
{
    static const QStringList ofLogin{"authentication_failed", "oauth_org_not_allowed", "account_on_hold",
                                     "verification_required", "cloud_credential_error"};
    if (ofLogin.contains(error))
        return Setback::Kind::NoLogin;
    if (error == "billing_error"_L1 || status == 402)
        return Setback::Kind::NoCredit;
    return {};
}

// `subtype` is "success" after an API error too, and `is_error` is false after a hook has cut the work short.
bool ranToItsEnd(const QJsonObject &result)
{
    static const QStringList ends{"", "completed", "stop_hook_prevented"};
    return !result["is_error"_L1].toBool(true) && result["subtype"_L1] == "success"_L1
           && ends.contains(textAt(result, "terminal_reason"_L1));
}

QString resultProblem(const QJsonObject &result)
{
    const QString reason = textAt(result, "terminal_reason"_L1);
    if (reason == "hook_stopped"_L1 || reason == "tool_deferred"_L1)
        return Tr::tr("A hook stopped it before it had finished.");
    const QString errors = fromJson<QStringList>(result["errors"_L1]).join(u' ');
    for (const QString &text : {textAt(result, "result"_L1), errors, reason, textAt(result, "subtype"_L1)}) {
        if (!text.isEmpty())
            return text;
    }
    return Tr::tr("It gave no reason.");
}

} // namespace

void ClaudeReducer::read(const QByteArray &line, QList<Event> &events)
{
    RecordParser parser; // one that was kept would stay as large as the longest line
    const RecordValue record = parser.parse(line);
    const RecordValue type = record["type"_L1];
    const qsizetype first = events.size();
    if (type == "assistant"_L1)
        readAssistant(record, events);
    else if (type == "user"_L1 && !record["isReplay"_L1].toBool())
        readToolResults(record, events);
    else if (type == "stream_event"_L1)
        readProgress(record["event"_L1], events);
    else if (record.isObject())
        readRareLine(record.toObject(), events);
    else if (!line.trimmed().isEmpty())
        events.append(Event::of(ProgramOutput{{QString::fromUtf8(line)}}));

    // One of the user's skills may run as a sub-agent.
    if (const RecordValue parent = record["parent_tool_use_id"_L1]; parent.isString()) {
        for (qsizetype index = first; index < events.size(); ++index)
            events[index].data.insert("parent"_L1, parent.toString());
    }
}

void ClaudeReducer::readRareLine(const QJsonObject &line, QList<Event> &events)
{
    const QString type = textAt(line, "type"_L1);
    if (type == "user"_L1)
        readEcho(line);
    else if (type == "control_request"_L1)
        readRequest(line);
    else if (type == "control_cancel_request"_L1)
        readWithdrawal(line);
    else if (type == "command_lifecycle"_L1)
        readLifecycle(line);
    else if (type == "rate_limit_event"_L1)
        readLimit(line["rate_limit_info"_L1]);
    else if (type == "system"_L1)
        readSystem(line, events);
    else if (type == "result"_L1)
        readResult(line, events);
}

Reducer::State ClaudeReducer::state() const
{
    if (m_hopeless)
        return State::Hopeless;
    // A message that came too late for this result starts another turn.
    if (m_verdict && (m_unseen.isEmpty() || m_verdict->outcome != Outcome::Succeeded))
        return State::Done;
    return m_runningTools.isEmpty() ? State::Working : State::Waiting;
}

TurnEnd ClaudeReducer::conclude(const ProcessEnd &process, const QString &errorOutput) const
{
    Verdict verdict{process.outcome, process.problem};
    if (m_hopeless)
        verdict = *m_hopeless;
    else if (m_verdict)
        verdict = *m_verdict;
    else if (process.outcome == Outcome::Succeeded)
        verdict = {Outcome::Failed, Tr::tr("Claude Code ended without a result.")};
    // A start-up error, such as an unknown flag, is on stderr alone.
    if (!m_verdict && !errorOutput.isEmpty())
        verdict.problem += u'\n' + errorOutput;
    return {.outcome = verdict.outcome,
            .exitCode = process.exitCode,
            .problem = verdict.problem,
            .reply = m_reply,
            .conversation = m_conversation,
            .conversationLost = m_resumed && m_conversation.isEmpty() && m_verdict && verdict.outcome == Outcome::Failed
                                && !verdict.setback && !m_refusedToStart,
            .setback = verdict.setback};
}

void ClaudeReducer::readSystem(const QJsonObject &line, QList<Event> &events)
{
    const QString subtype = textAt(line, "subtype"_L1);
    if (subtype == "init"_L1)
        readInit(line);
    else if (subtype == "api_retry"_L1)
        readRetry(line, events);
    else if (subtype == "permission_denied"_L1)
        reportDenial(line, events);
    else if (subtype == "informational"_L1 || subtype == "model_refusal_fallback"_L1)
        readRemark(line, events);
}

// Such as that a hook has blocked a prompt, or that another model has taken over.
void ClaudeReducer::readRemark(const QJsonObject &line, QList<Event> &events)
{
    m_blocked = m_blocked || line["prevent_continuation"_L1].toBool();
    const QString level = line["level"_L1].toString(u"warning"_s);
    if (const QString text = textAt(line, "content"_L1); !text.isEmpty() && level != "info"_L1)
        events.append(Event::of(Notice{level == "warning"_L1 ? Notice::Level::Warning : Notice::Level::Info, text}));
}

void ClaudeReducer::readInit(const QJsonObject &line)
{
    m_conversation = textAt(line, "session_id"_L1);
    m_usage.setModel(textAt(line, "model"_L1));
    m_verdict.reset();
    const QJsonArray skipped = line["mcp_server_errors"_L1].toArray();
    for (const QJsonValue server : skipped)
        warn(u"mcp_failed"_s, server["message"_L1].toString());
    const QJsonArray servers = line["mcp_servers"_L1].toArray();
    for (const QJsonValue server : servers) {
        if (server["status"_L1] != "failed"_L1 && server["status"_L1] != "needs-auth"_L1)
            continue;
        if (server["name"_L1] == teamServer)
            m_hopeless = {Outcome::Failed,
                          Tr::tr("Claude Code could not start the team's tools (cadre mcp). Try: cadre doctor")};
        else
            warn(u"mcp_failed"_s, Tr::tr("Your MCP server \"%1\" did not start in the sandbox. It may need a folder "
                                         "under `mounts` in config.yaml.")
                                      .arg(server["name"_L1].toString()));
    }
}

void ClaudeReducer::readRetry(const QJsonObject &line, QList<Event> &events)
{
    const int attempt = line["attempt"_L1].toInt();
    const int status = line["error_status"_L1].toInt();
    const QString cause = status > 0 ? Tr::tr("the server answered %1").arg(status) : Tr::tr("no answer");
    // It would wait for hours in silence.
    if (const QJsonValue limit = line["usage_limit"_L1]; limit.isObject()) {
        m_hopeless = setBack({Setback::Kind::PlanLimit, resetTime(limit["resets_at"_L1])}, cause);
        return;
    }
    if (const auto trouble = accountTrouble(textAt(line, "error"_L1), status)) {
        if (trouble != Setback::Kind::NoLogin || attempt >= authenticationAttempts)
            m_hopeless = setBack({*trouble}, cause);
        return;
    }
    const QString text = Tr::tr("A request to the model failed (%1). Trying again, %2 of %3.")
                             .arg(cause, QString::number(attempt), QString::number(line["max_retries"_L1].toInt()));
    events.append(Event::of(Notice{Notice::Level::Warning, text}));
}

void ClaudeReducer::readAssistant(const RecordValue &line, QList<Event> &events)
{
    // Not the model's words, and the result repeats them.
    m_apiError = textAt(line, "error"_L1);
    if (!m_apiError.isEmpty())
        return;
    const RecordValue message = line["message"_L1];
    const QString id = textAt(message, "id"_L1);
    if (!line["parent_tool_use_id"_L1].isString() && std::exchange(m_message, id) != id)
        m_runningTools.clear();
    const QList<RecordValue> blocks = message["content"_L1].items();
    for (const RecordValue &block : blocks)
        readBlock(block, events);
    m_usage.readMessage(message, events);
}

void ClaudeReducer::readProgress(const RecordValue &event, QList<Event> &events)
{
    const RecordValue type = event["type"_L1];
    if (type == "message_start"_L1)
        m_usage.readStart(event["message"_L1], events);
    else if (type == "message_delta"_L1)
        m_usage.readProgress(event["usage"_L1], events);
    else
        markFragment();
}

void ClaudeReducer::readLimit(const QJsonValue &limit)
{
    const bool onCredits = limit["isUsingOverage"_L1].toBool() || limit["overageInUse"_L1].toBool();
    m_usage.setOnCredits(onCredits);
    m_planLimit.reset();
    if (onCredits)
        warn(u"usage_credits"_s,
             Tr::tr("Claude Code is spending your usage credits, which the subscription does not cover."));
    else if (limit["status"_L1] == "rejected"_L1)
        m_planLimit = Setback{Setback::Kind::PlanLimit, resetTime(limit["resetsAt"_L1])};
}

void ClaudeReducer::readBlock(const RecordValue &block, QList<Event> &events)
{
    const RecordValue type = block["type"_L1];
    if (type == "text"_L1) {
        m_reply = textAt(block, "text"_L1);
        events.append(Event::of(AgentText{{m_reply}}));
    } else if (type == "tool_use"_L1) {
        const ToolCalled call{textAt(block, "id"_L1), textAt(block, "name"_L1), block["input"_L1].toObject()};
        m_runningTools.insert(call.call);
        events.append(Event::of(call));
    } else if (const QString thought = textAt(block, "thinking"_L1); !thought.isEmpty()) {
        events.append(Event::of(AgentThinking{{thought}}));
    }
}

void ClaudeReducer::readToolResults(const RecordValue &line, QList<Event> &events)
{
    const QList<RecordValue> blocks = line["message"_L1]["content"_L1].items();
    for (const RecordValue &block : blocks) {
        if (block["type"_L1] != "tool_result"_L1)
            continue;
        ToolAnswered answer{block["tool_use_id"_L1].toString(), toolResultText(block["content"_L1]),
                            block["is_error"_L1].toBool()};
        if (answer.isError)
            answer.text.remove("<tool_use_error>"_L1).remove("</tool_use_error>"_L1);
        m_runningTools.remove(answer.call);
        events.append(Event::of(answer));
    }
}

void ClaudeReducer::readResult(const QJsonObject &line, QList<Event> &events)
{
    const QJsonArray denials = line["permission_denials"_L1].toArray();
    for (const QJsonValue denial : denials)
        reportDenial(denial.toObject(), events);
    m_usage.readResult(line, events);

    const QString startFailure = textAt(line, "startup_failure_reason"_L1);
    m_refusedToStart = !startFailure.isEmpty() && startFailure != "resume_target_not_found"_L1;

    // The exit code is no guide: it is 0 after SIGINT.
    const bool blocked = std::exchange(m_blocked, false) && line["num_turns"_L1].toInt() == 0;
    if (ranToItsEnd(line) && !(blocked && m_message.isEmpty())) {
        if (!blocked)
            m_reply = line["result"_L1].toString(m_reply);
        m_verdict = {Outcome::Succeeded, {}};
    } else if (textAt(line, "terminal_reason"_L1).startsWith("aborted"_L1)) {
        m_verdict = {Outcome::Interrupted, Tr::tr("Claude Code was interrupted.")};
    } else if (const auto trouble = accountTrouble(m_apiError, line["api_error_status"_L1].toInt())) {
        m_verdict = setBack({*trouble}, resultProblem(line));
    } else if (line["api_error"_L1] == "usage_limit_reached"_L1 || (m_planLimit && m_apiError == "rate_limit"_L1)) {
        m_verdict = setBack(m_planLimit.value_or(Setback{Setback::Kind::PlanLimit}), resultProblem(line));
    } else {
        m_verdict = {Outcome::Failed, Tr::tr("Claude Code failed: %1").arg(resultProblem(line))};
    }
}

void ClaudeReducer::reportDenial(const QJsonObject &denial, QList<Event> &events)
{
    const QString call = textAt(denial, "tool_use_id"_L1);
    if (m_deniedTools.contains(call))
        return;
    m_deniedTools.insert(call);
    const QString text = Tr::tr("Claude Code refused the agent's call to %1.").arg(textAt(denial, "tool_name"_L1));
    events.append(Event::of(Notice{Notice::Level::Refusal, text}));
    warn(u"tool_denied"_s, text);
}

ClaudeReducer::Verdict ClaudeReducer::setBack(const Setback &setback, const QString &detail)
{
    QString problem = Tr::tr("Claude Code has reached the limit of its plan (%1).");
    if (setback.kind == Setback::Kind::NoLogin)
        problem =
            Tr::tr("Claude Code has no valid key or login (%1). Check ANTHROPIC_API_KEY, or sign in with: cadre login");
    else if (setback.kind == Setback::Kind::NoCredit)
        problem = Tr::tr("The account behind Claude Code has no credit left (%1). Add some, then resume the run.");
    return {Outcome::Failed, problem.arg(detail), setback};
}

} // namespace cadre
