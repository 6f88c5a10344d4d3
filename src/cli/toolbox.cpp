#include "cli/toolbox.h"

#include "cli/console.h"
#include "domain/json.h"
#include "domain/wire.h"

#include <QFileInfo>

namespace cadre::cli {

namespace {

QString toolNameOf(const Command &command)
{
    return QString(command.name).replace(u' ', u'_');
}

QJsonArray describeTools(const QList<const Command *> &commands)
{
    QJsonArray tools;
    for (const Command *command : commands) {
        tools << QJsonObject{
            {"name", toolNameOf(*command)}, {"description", command->summary}, {"inputSchema", schemaOf(*command)}};
    }
    return tools;
}

void keepEndOfOutput(QJsonObject &check, qsizetype length)
{
    check["output"] = check.value("output").toString().right(length);
}

// An outside agent pays for every token of an answer, so what can grow without bound is cut.
QJsonValue shortened(const QJsonValue &answer)
{
    constexpr qsizetype mostItems = 20;
    constexpr qsizetype longestOutput = 600;
    QJsonObject status = answer.toObject();
    if (!status.contains("counters"))
        return answer;
    for (const char *repeated : {"error_details", "warning_details"}) {
        if (status.value(repeated).toArray().isEmpty())
            status.remove(repeated);
    }
    status.remove("messages");
    if (status.contains("checks")) {
        auto checks = fromJson<QList<QJsonObject>>(status.value("checks"));
        for (QJsonObject &check : checks)
            keepEndOfOutput(check, &check == &checks.last() ? longestOutput : 0);
        status["checks"] = toJson(checks);
    }
    if (QJsonObject base = status.value("base").toObject(); base.value("output").isString()) {
        keepEndOfOutput(base, longestOutput);
        status["base"] = base;
    }
    for (const QString &key : status.keys()) {
        if (const auto items = fromJson<QList<QJsonValue>>(status.value(key)); items.size() > mostItems) {
            status[key] = toJson(items.last(mostItems));
            status[key + "_left_out"] = items.size() - mostItems;
        }
    }
    return status;
}

} // namespace

Toolbox::Toolbox(Backend &backend) : m_backend(backend)
{
    if (const QString socket = QLatin1String(sessionSocketPath); QFileInfo::exists(socket))
        m_session = std::make_unique<Connection>(socket);
}

QString Toolbox::instructions() const
{
    return m_session ? Tr::tr("Your tools for working with your team. None of them waits for a person.")
                     : Tr::tr("Cadre runs a team of coding agents. `dispatch` (one session), `improve` (until a check "
                              "passes) and `run` (plan, build, review) answer at once with a status. Pass its id to "
                              "`wait`, with a timeout, until it no longer runs; then to `summary`, `diff` and `land`. "
                              "`inbox` lists what waits for the user. Avoid `replay`, which is long.");
}

QList<const Command *> Toolbox::candidates() const
{
    const Audience audience = m_session ? Audience::Agent : Audience::User;
    QList<const Command *> commands;
    for (const Command &command : commandTable()) {
        if (command.audience == audience && command.venue != Venue::CommandLine)
            commands << &command;
    }
    return commands;
}

const Command *Toolbox::find(const QString &name) const
{
    for (const Command *command : candidates()) {
        if (toolNameOf(*command) == name)
            return command;
    }
    return nullptr;
}

void Toolbox::list(const Connection::Callback &done)
{
    if (!m_session) {
        done(describeTools(candidates()));
        return;
    }
    m_session->call(u"tools"_s, {}, nullptr, [this, done](const Result<QJsonValue> &names) {
        done(names.map([this](const QJsonValue &granted) {
            QList<const Command *> commands = candidates();
            commands.removeIf([&](const Command *command) { return !granted.toArray().contains(command->name); });
            return QJsonValue(describeTools(commands));
        }));
    });
}

void Toolbox::call(const Command &tool, const QJsonObject &arguments, const Connection::Callback &done)
{
    if (m_session) {
        m_session->call(tool.name, arguments, nullptr, done);
        return;
    }
    const Connection::Callback brief = [done](const Result<QJsonValue> &result) { done(result.map(shortened)); };
    if (tool.name == "wait"_L1) {
        awaitRun(arguments, brief);
        return;
    }
    m_backend.callAside(tool, arguments,
                        [this, brief, waits = arguments["wait"].toBool()](const Result<QJsonValue> &result) {
                            if (result && waits)
                                awaitRun({{"id", (*result)["id"]}}, brief);
                            else
                                brief(result);
                        });
}

void Toolbox::stopWaiting()
{
    m_patient = false;
    for (const qint64 number : m_waits.keys())
        askAbout(number);
}

void Toolbox::awaitRun(const QJsonObject &arguments, const Connection::Callback &done)
{
    m_waits.insert(++m_lastWait, {arguments, done});
    askAbout(m_lastWait);
}

// The first answer stands.
void Toolbox::askAbout(qint64 wait)
{
    QJsonObject arguments = m_waits.value(wait).arguments;
    if (!m_patient)
        arguments["timeout"] = 0;
    m_backend.call(*find(u"wait"_s), arguments, [this, wait](const Result<QJsonValue> &status) {
        if (const Connection::Callback done = m_waits.take(wait).done)
            done(status);
    });
}

QString toolText(const QJsonValue &result)
{
    return result.isString() ? result.toString() : QString::fromUtf8(jsonText(result));
}

} // namespace cadre::cli
