// What a client writes to `cadre mcp`. Tools are validated, and never carried out.

#include "cli/mcp_server.h"
#include "fuzz/target.h"
#include "system/files.h"

#include <QJsonDocument>

#include <cstdio>

namespace cadre::fuzz {

namespace {

class IdleToolbox : public cli::Toolbox
{
public:
    using Toolbox::Toolbox;

    // It answers later, so that a call can be cancelled.
    void call(const Command &tool, const QJsonObject &arguments, const Connection::Callback &done) override
    {
        const auto result =
            cli::preparedArguments(tool, arguments).map([](const auto &valid) { return QJsonValue(valid); });
        QMetaObject::invokeMethod(&m_calls, [=] { done(result); }, Qt::QueuedConnection);
    }

private:
    QObject m_calls;
};

QList<QJsonValue> messagesIn(const QByteArray &lines)
{
    QList<QJsonValue> messages;
    for (const QByteArray &line : lines.split('\n')) {
        const QJsonDocument document = QJsonDocument::fromJson(line);
        if (document.isObject())
            messages << document.object();
        messages += fromJson<QList<QJsonValue>>(document.array());
    }
    return messages;
}

void serveMcpClient(const QByteArray &input)
{
    const QString output = scratchPath(u"responses"_s);
    EXPECT(std::freopen(qPrintable(scratchFile(u"requests"_s, input)), "r", stdin));
    EXPECT(std::freopen(qPrintable(output), "w", stdout));
    cli::Backend backend({}, false);
    IdleToolbox toolbox(backend);
    cli::serveMcp(toolbox);

    const QByteArray written = readFile(output).value();
    const QList<QJsonValue> responses = messagesIn(written);
    EXPECT(responses.size() >= written.count('\n'));
    QList<QJsonValue> unanswered;
    bool cancels = false;
    for (const QJsonValue &message : messagesIn(input)) {
        cancels |= message["method"] == "notifications/cancelled"_L1;
        const bool isResponse = !message["result"].isUndefined() || !message["error"].isUndefined();
        if (!isResponse && (message["id"].isString() || message["id"].isDouble()))
            unanswered << message["id"];
    }
    for (const QJsonValue &response : responses) {
        EXPECT(response["jsonrpc"] == "2.0"_L1 && response["result"].isObject() != response["error"].isObject());
        EXPECT(response["id"].isUndefined() || unanswered.removeOne(response["id"]));
    }
    EXPECT(unanswered.isEmpty() || cancels);
}

QByteArrayList mcpSeeds()
{
    const auto request = [](const QString &method, const QJsonObject &params) {
        return asLine({{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", params}});
    };
    const QByteArray ping = request(u"ping"_s, {}).trimmed();
    QByteArrayList seeds{request(u"initialize"_s, {{"protocolVersion", "2025-03-26"}}), request(u"tools/list"_s, {}),
                         '[' + ping + ",7," + ping + "]\n",
                         request(u"tools/call"_s, {{"name", "status"}})
                             + R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}})"};
    const QJsonObject stateless{{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
    seeds << request(u"server/discover"_s, {{"_meta", stateless}});
    for (const Command &command : commandTable()) {
        if (command.audience == Audience::User)
            seeds << request(u"tools/call"_s, {{"name", QString(command.name).replace(u' ', u'_')},
                                               {"arguments", sampleArguments(command)}});
    }
    return seeds;
}

} // namespace

Target mcpTarget()
{
    return {"mcp", serveMcpClient, mcpSeeds, {"cli/mcp_server.cpp", "cli/mcp_versions.cpp"}};
}

} // namespace cadre::fuzz
